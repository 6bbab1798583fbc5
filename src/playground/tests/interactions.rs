//! From what a user does to what serenity reads, and the rules of answering.

use serenity::all::{ComponentInteractionDataKind, ResolvedValue};

use super::*;

impl Bench {
    /// Lets a user act and the bot answer with `callback`.
    async fn exchange(
        &mut self,
        act: impl AsyncFnOnce(&StandIn) -> Result<Answer, ActError>,
        callback: Value,
    ) -> (Interaction, Ack) {
        let bot = async {
            let heard = self.line.interaction().await;
            self.http
                .create_interaction_response(heard.id(), heard.token(), &callback, Vec::new())
                .await
                .unwrap();
            heard
        };
        let (answer, heard) = tokio::join!(async { act(&self.discord).await.unwrap() }, bot);
        (heard, answer.ack)
    }
}

#[tokio::test]
async fn a_typed_command_reaches_serenity_with_every_option_resolved() {
    let mut bench = Bench::start().await;
    let (moderator, general) = (bench.discord.defaults().moderator, bench.general);
    bench.discord.set_user_locale(moderator, "uk");
    let line =
        "/гра new opponent:@ben role:@Admins where:#games rated:True orders:4 to b2; pass: 5 level:easy";
    let (heard, _) = bench
        .exchange(async |discord| discord.command(moderator, general, line).await, json!({ "type": 5 }))
        .await;

    let command = heard.command().unwrap();
    assert_eq!((command.user.display_name(), command.locale.as_str()), ("Moderator", "uk"));
    assert!(command.member.as_ref().unwrap().permissions.unwrap().manage_messages());
    let ResolvedValue::SubCommand(options) = command.data.options().remove(0).value else {
        panic!("no subcommand")
    };
    let values: Vec<_> = options.into_iter().map(|option| option.value).collect();
    use ResolvedValue::*;
    let [User(user, Some(_)), Role(role), Channel(channel), Boolean(true), String(orders), Integer(7)] =
        values[..]
    else {
        panic!("{values:?}")
    };
    assert_eq!((user.id, role.name.as_str(), orders), (bench.ben, "Admins", "4 to b2; pass: 5"));
    assert_eq!(channel.id, bench.discord.defaults().games);
}

#[tokio::test]
async fn a_line_that_discords_client_would_not_send_is_explained() {
    let bench = Bench::start().await;
    for (line, why) in [
        ("hello", "Commands start with a slash: try /help."),
        ("/chess", "There is no command /chess here."),
        ("/game", "/game goes on with one of: new."),
        ("/game new level:brutal", "/game new: level: takes one of Easy."),
        ("/game new opponent:@Nobody", "/game new: opponent: nobody is called @Nobody."),
    ] {
        assert_eq!(bench.discord.command(bench.ann, bench.general, line).await.unwrap_err().to_string(), why);
    }
}

#[tokio::test]
async fn autocomplete_focuses_the_last_option() {
    let mut bench = Bench::start().await;
    let (ann, general) = (bench.ann, bench.general);
    let choices = json!({ "type": 8, "data": { "choices": [{ "name": "b2", "value": "b2" }] } });
    let ask =
        async |discord: &StandIn| discord.autocomplete(ann, general, "/game new rated:false orders:b").await;
    let (heard, ack) = bench.exchange(ask, choices).await;
    assert_eq!(heard.autocomplete().unwrap().data.autocomplete().unwrap().value, "b");
    assert!(matches!(ack, Ack::Choices(choices) if choices[0].name == "b2"));
}

#[tokio::test]
async fn menus_and_buttons_work_in_a_direct_message() {
    let mut bench = Bench::start().await;
    let ann = bench.ann;
    let dm = bench.http.create_private_channel(&json!({ "recipient_id": ann })).await.unwrap().id;
    let options = ["a", "b"].map(|value| json!({ "label": value.to_uppercase(), "value": value }));
    let menu = json!({ "type": 3, "custom_id": "menu", "options": options, "max_values": 2 });
    let attack = json!({ "type": 2, "style": 4, "custom_id": "hit", "emoji": { "name": "⚔️" } });
    let link =
        json!({ "type": 2, "style": 5, "label": "Board", "url": "https://discord.com/channels/1/2/3" });
    let rows = json!([{ "type": 1, "components": [menu] }, { "type": 1, "components": [attack, link] }]);
    bench.post(dm, json!({ "components": rows })).await.unwrap();
    let message = bench.last(dm);
    assert!(bench.discord.messages(dm, bench.ben).is_empty());

    let (heard, _) = bench
        .exchange(async |discord| discord.select(ann, &message, &["B", "a"]).await, json!({ "type": 6 }))
        .await;
    let picked = heard.message_component().unwrap();
    assert!(
        matches!(picked.data.kind, ComponentInteractionDataKind::StringSelect { values } if values == ["b", "a"])
    );
    assert_eq!(
        (picked.user.id, picked.guild_id, picked.message.components[1].components.len()),
        (ann, None, 2)
    );

    let update = json!({ "type": 7, "data": { "content": "Done" } });
    let (heard, _) = bench.exchange(async |discord| discord.click(ann, &message, "⚔️").await, update).await;
    assert_eq!(heard.message_component().unwrap().data.custom_id, "hit");
    assert_eq!(bench.last(dm).content, "Done");
}

#[tokio::test]
async fn the_first_follow_up_after_a_deferral_is_a_silent_edit_that_ignores_ephemeral() {
    let mut bench = Bench::start().await;
    let (ann, ben, general) = (bench.ann, bench.ben, bench.general);
    let (heard, _) = bench
        .exchange(async |discord| discord.command(ann, general, "/game new").await, json!({ "type": 5 }))
        .await;
    let secret = json!({ "content": format!("<@{ben}>"), "flags": 64 });
    let first = bench.http.create_followup_message(heard.token(), &secret, Vec::new()).await.unwrap();
    bench.http.create_followup_message(heard.token(), &secret, Vec::new()).await.unwrap();
    assert_eq!(bench.http.get_original_interaction_response(heard.token()).await.unwrap().id, first.id);
    assert_eq!([ann, ben].map(|user| bench.discord.messages(general, user).len()), [2, 1]);
    assert!(bench.discord.notifications(ben).is_empty());
}

#[tokio::test]
async fn a_second_acknowledgement_is_the_bots_fault_but_a_revoked_token_is_not() {
    let mut bench = Bench::start().await;
    let (ann, general, defer) = (bench.ann, bench.general, json!({ "type": 5 }));
    let (heard, _) =
        bench.exchange(async |discord| discord.command(ann, general, "/game new").await, defer.clone()).await;
    assert_eq!(
        code(bench.http.create_interaction_response(heard.id(), heard.token(), &defer, Vec::new()).await),
        40060
    );
    bench.discord.expire_tokens();
    assert_eq!(code(bench.http.get_original_interaction_response(heard.token()).await), 50027);
    assert_eq!(bench.discord.violations().len(), 1);
}

#[tokio::test]
async fn a_late_acknowledgement_is_refused() {
    let mut bench =
        Bench::with(Options { ack_deadline: Duration::from_millis(1), ..Options::default() }).await;
    assert_eq!(
        bench.discord.command(bench.ann, bench.general, "/game new").await.unwrap_err(),
        ActError::Unanswered
    );
    let (heard, defer) = (bench.line.interaction().await, json!({ "type": 5 }));
    assert_eq!(
        code(bench.http.create_interaction_response(heard.id(), heard.token(), &defer, Vec::new()).await),
        10062
    );
    assert_eq!(bench.discord.violations().len(), 1);
}
