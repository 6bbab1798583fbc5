//! Posting and editing, and what Discord refuses of either.

use serenity::all::{CreateAttachment, CreateMessage, EditAttachments, EditMessage};

use super::*;

#[tokio::test]
async fn an_edit_keeps_what_it_leaves_out_and_attachments_lists_what_remains() {
    let bench = Bench::start().await;
    let (http, channel) = (&bench.http, bench.general);
    let file =
        |name: &str| CreateAttachment::bytes(name.as_bytes(), name).description(format!("Alt of {name}"));
    let names =
        || bench.last(channel).attachments.iter().map(|file| file.filename.clone()).collect::<Vec<_>>();
    let sent = channel
        .send_message(http, CreateMessage::new().content("Board").add_file(file("a.png")))
        .await
        .unwrap();
    assert_eq!(sent.attachments[0].description.as_deref(), Some("Alt of a.png"));

    http.edit_message(channel, sent.id, &json!({ "components": [buttons(&["go"])] }), vec![file("b.png")])
        .await
        .unwrap();
    assert_eq!(names(), ["a.png", "b.png"]);
    let files = EditAttachments::new().keep(sent.attachments[0].id).add(file("c.png"));
    channel.edit_message(http, sent.id, EditMessage::new().attachments(files)).await.unwrap();
    assert_eq!(names(), ["a.png", "c.png"]);
    assert_eq!(bench.last(channel).attachments[1].bytes, "c.png");
    channel.edit_message(http, sent.id, EditMessage::new().remove_all_attachments()).await.unwrap();
    let edited = bench.last(channel);
    assert!(edited.attachments.is_empty() && edited.content == "Board" && edited.has_button("go"));
}

#[tokio::test]
async fn allowed_mentions_decide_who_is_notified_and_edits_never_do() {
    let bench = Bench::start().await;
    let (ann, ben, channel) = (bench.ann, bench.ben, bench.general);
    let content = format!("<@{ann}> <@{ben}> @everyone");
    bench.post(channel, json!({ "content": content })).await.unwrap();
    assert_eq!(bench.last(channel).notified.len(), 14);
    let sent = bench
        .post(channel, json!({ "content": content, "allowed_mentions": { "users": [ben] } }))
        .await
        .unwrap();
    let edit = json!({ "content": content, "allowed_mentions": { "parse": ["users"] } });
    bench.http.edit_message(channel, sent.id, &edit, Vec::new()).await.unwrap();
    let edited = bench.last(channel);
    assert_eq!((edited.mentioned, edited.notified), (vec![ann, ben], vec![ben]));
    assert_eq!([ann, ben].map(|user| bench.discord.notifications(user).len()), [1, 2]);
}

#[tokio::test]
async fn whatever_exceeds_a_limit_is_refused_and_remembered_as_a_violation() {
    let bench = Bench::start().await;
    let menu = |count: usize| {
        let options = (0..count).map(|n| json!({ "label": "Option", "value": n.to_string() }));
        json!({ "type": 1, "components": [{ "type": 3, "custom_id": "m", "options": Value::from_iter(options) }] })
    };
    let arrow = json!({ "type": 2, "style": 1, "custom_id": "a", "emoji": { "name": "→" } });
    let too_much = [
        json!({ "content": "ї".repeat(2001) }),
        json!({ "components": [buttons(&["a", "b", "c", "d", "e", "f"])] }),
        json!({ "components": (["a", "b", "c", "d", "e", "f"].map(|id| buttons(&[id]))) }),
        json!({ "components": [buttons(&["a"]), buttons(&["a"])] }),
        json!({ "components": [buttons(&[&"x".repeat(81)])] }),
        json!({ "components": [menu(26)] }),
        json!({ "components": [{ "type": 1, "components": [arrow] }] }),
        json!({ "content": "x", "nonce": "n".repeat(26) }),
        json!({ "content": "x", "attachments": [{ "id": 0 }] }),
    ];
    for body in &too_much {
        assert_eq!(code(bench.post(bench.general, body.clone()).await), 50035, "{body}");
    }
    assert_eq!(code(bench.post(bench.general, json!({ "content": " " })).await), 50006);
    let fullest =
        json!({ "content": "ї".repeat(2000), "components": [buttons(&["a", "b", "c", "d", "e"]), menu(25)] });
    assert_eq!(bench.post(bench.general, fullest).await.unwrap().components.len(), 2);
    assert_eq!(bench.discord.violations().len(), too_much.len() + 1);
}

#[tokio::test]
async fn commands_that_break_discords_rules_are_not_registered() {
    let bench = Bench::start().await;
    let option = |name: &str, required: bool| json!({ "type": 3, "name": name, "description": "D", "required": required });
    for command in [
        json!({ "name": "Upper", "description": "D" }),
        json!({ "name": "a", "description": "D", "description_localizations": { "uk": "ї".repeat(101) } }),
        json!({ "name": "a", "description": "D", "name_localizations": { "en": "a" } }),
        json!({ "name": "a", "description": "D", "options": [option("first", false), option("second", true)] }),
    ] {
        assert_eq!(code(bench.http.create_global_commands(&[&command]).await), 50035, "{command}");
    }
    assert_eq!(bench.discord.commands()[0]["name"], "game");
}

#[tokio::test]
async fn a_thread_takes_its_messages_id_and_obeys_archiving_and_locking() {
    let bench = Bench::start().await;
    let (http, name, text) = (&bench.http, json!({ "name": "Match 1" }), json!({ "content": "Board" }));
    let root = bench.post(bench.general, text.clone()).await.unwrap();
    let thread = http.create_thread_from_message(bench.general, root.id, &name, None).await.unwrap().id;
    assert_eq!(thread.get(), root.id.get());
    assert_eq!(code(http.create_thread_from_message(bench.general, root.id, &name, None).await), 160004);

    let board = bench.post(thread, text.clone()).await.unwrap();
    bench.discord.set_archived(thread, true);
    assert_eq!(code(http.edit_message(thread, board.id, &text, Vec::new()).await), 50083);
    bench.discord.set_archived(thread, false);
    http.edit_message(thread, board.id, &text, Vec::new()).await.unwrap();
    bench.discord.set_archived(thread, true);
    bench.post(thread, text.clone()).await.unwrap();
    http.edit_message(thread, board.id, &text, Vec::new()).await.unwrap();
    bench.discord.set_locked(thread, true);
    assert_eq!(code(bench.post(thread, text).await), 160005);
    assert_eq!(bench.discord.violations(), [""; 0]);
}

#[tokio::test]
async fn without_history_old_messages_are_forgotten_unless_they_have_controls() {
    let bench = Bench::with(Options { keep_history: false, ..Options::default() }).await;
    bench.post(bench.general, json!({ "components": [buttons(&["live"])] })).await.unwrap();
    for _ in 0..40 {
        bench.post(bench.general, json!({ "content": "Old" })).await.unwrap();
    }
    let kept = bench.discord.messages(bench.general, bench.ann);
    assert!(kept.len() == 17 && kept[0].has_button("live"));
    assert!(bench.discord.requests().is_empty() && bench.discord.revisions().is_empty());
    assert_eq!(bench.discord.request_counts()[&Route::CreateMessage], 41);
}
