//! Tournaments, from the sign-up to the champion.

use std::time::Duration;

use faceoff::playground::{ChannelId, Message};

use crate::duel::assert_says;
use crate::harness::{Person, World};

/// A tournament's match, as its card in the channel tells it.
pub struct Bout {
    pub red: Person,
    pub blue: Person,
    pub thread: ChannelId,
}

/// Opens a tournament of Alpha Capella, and returns its card once everyone has joined.
pub async fn sign_up(world: &World, options: &str, entrants: &[Person]) -> Message {
    let line = format!("/tournament new game:capella map:skirmish {options}");
    let card = entrants[0].command(world.channel, &line).await;
    for entrant in entrants {
        entrant.click(&card, "Join").await;
    }
    card_says(world, &card, &format!("Entrants ({} of", entrants.len())).await
}

pub async fn start(world: &World, options: &str, entrants: &[Person]) -> Message {
    let card = sign_up(world, options, entrants).await;
    entrants[0].click(&card, "Start").await;
    card
}

pub async fn card_says(world: &World, card: &Message, words: &str) -> Message {
    let now = || world.discord.message(card.channel, card.id).filter(|now| now.content.contains(words));
    world.wait_until(&format!("the card to say {words:?}"), now).await
}

pub async fn bout(world: &World, id: u32) -> Bout {
    let title = format!("· match {id}\n");
    let is_it = |card: &Message| card.content.contains(&title) && card.has_button("Go to the match");
    let card = world.wait_for(world.channel, is_it).await;
    assert_says(&card, "Make your first move before your clock runs out");
    let room = card.button("Go to the match").unwrap().url.clone().unwrap();
    let mut players = card.mentioned.clone();
    players.sort_by_key(|user| card.content.find(&format!("<@{user}>")));
    let thread = ChannelId::new(room.rsplit('/').next().unwrap().parse().unwrap());
    Bout { red: world.person(players[0]), blue: world.person(players[1]), thread }
}

impl Bout {
    /// Returns the winner.
    pub async fn red_resigns(self) -> Person {
        self.red.command(self.thread, "/match resign").await;
        self.blue
    }

    async fn agree_to_draw(&self) {
        self.red.command(self.thread, "/match draw").await;
        let offer = self.blue.wait_for(self.thread, |offer| offer.has_button("Accept")).await;
        self.blue.click(&offer, "Accept").await;
    }
}

/// A moderator gives a command and confirms it. Returns the question.
pub async fn moderate(world: &World, line: &str) -> String {
    let question = world.moderator().command(world.channel, line).await;
    let done = world.moderator().click(&question, "Confirm").await;
    assert!(done.content.contains("/moderate log"), "{done}");
    question.content
}

pub async fn champion_is(world: &World, champion: &Person) -> Message {
    let words = format!("<@{}> is the champion", champion.id);
    world.wait_for(world.channel, |message| message.content.contains(&words)).await
}

async fn statuses(world: &World) -> Vec<String> {
    let matches = world.cli_json(&["matches", "--json"]).await;
    matches.as_array().unwrap().iter().map(|listed| listed["status"].as_str().unwrap().to_owned()).collect()
}

pub fn alt_text(message: &Message) -> &str {
    message.attachments[0].alt_text.as_deref().unwrap()
}

#[tokio::test]
async fn five_players_get_a_champion_despite_restarts_and_a_no_show() {
    let world = World::start().await;
    let players: [Person; 5] = world.players();
    let card = sign_up(&world, "turn-time:15s", &players).await;
    world.restart().await;
    assert!(players[1].click(&card, "Start").await.content.contains("Only whoever opened"));
    players[0].click(&card, "Start").await;

    // Three have byes, and two of those meet in a semi-final at once.
    let (opener, semi_final) = (bout(&world, 1).await, bout(&world, 2).await);
    let finalist = semi_final.red_resigns().await;
    world.restart().await;
    let (present, absent) = (opener.red, opener.blue);
    let is_mine = |board: &Message| board.mentioned == [present.id] && board.has_button("More…");
    let board = present.wait_for(opener.thread, is_mine).await;
    present.click(&board, &board.buttons().next().unwrap().label).await;
    card_says(&world, &card, &format!("{} won, as {} did not show up", present.name, absent.name)).await;

    let semi_final = bout(&world, 3).await;
    assert_eq!(semi_final.red_resigns().await.id, present.id);
    let last = bout(&world, 4).await;
    assert_eq!([last.red.id, last.blue.id], [present.id, finalist.id]);
    last.red_resigns().await;

    let announcement = champion_is(&world, &finalist).await;
    assert_eq!(announcement.notified, [finalist.id]);
    assert!(alt_text(&announcement).contains(&format!("Final: {} beat {}", finalist.name, present.name)));
    assert_eq!(alt_text(&announcement).matches("had a bye").count(), 3);
    card_says(&world, &card, "is the champion").await;
    assert_eq!(statuses(&world).await, ["finished"; 4]);
    world.finish();
}

#[tokio::test]
async fn a_round_robin_halves_a_draw_and_a_correction_changes_its_champion() {
    let world = World::start().await;
    start(&world, "format:round-robin", &world.players::<3>()).await;
    let first = bout(&world, 1).await;
    first.agree_to_draw().await;
    let mut third = None;
    for id in [2, 3] {
        let Bout { red, blue, thread } = bout(&world, id).await;
        let red_has_drawn = [first.red.id, first.blue.id].contains(&red.id);
        let (loser, winner) = if red_has_drawn { (red, blue) } else { (blue, red) };
        loser.command(thread, "/match resign").await;
        third = Some(winner);
    }
    let (third, rival) = (third.unwrap(), first.red);
    let table = champion_is(&world, &third).await;
    assert!(alt_text(&table).contains(&format!("1. {}, points 2,", third.name)), "{table}");
    assert_eq!(alt_text(&table).matches("points ½").count(), 2);

    let line =
        format!("/tournament correct entrant:@{} against:@{} result:loss reason:lag", third.name, rival.name);
    assert!(rival.command(world.channel, &line).await.content.contains("Only moderators"));
    moderate(&world, &line).await;
    let table = champion_is(&world, &rival).await;
    assert!(alt_text(&table).contains(&format!("1. {}, points 1½", rival.name)), "{table}");
    assert_eq!(alt_text(&rival.command(world.channel, "/tournament show").await), alt_text(&table));
    let log = world.moderator().command(world.channel, "/moderate log").await.content;
    assert!(
        log.contains(&format!("{} beat {} in tournament 1. Reason: lag", rival.name, third.name)),
        "{log}"
    );
    world.finish();
}

#[tokio::test]
async fn a_knockout_follows_resets_replays_rulings_and_corrections() {
    let world = World::start().await;
    let card = start(&world, "", &world.players::<3>()).await;
    let first = bout(&world, 1).await;
    moderate(&world, "/moderate reset match:1").await;
    card_says(&world, &card, ": match 2").await;
    moderate(&world, "/moderate end match:2 winner:draw").await;
    let replay = bout(&world, 3).await;
    assert_eq!([replay.red.id, replay.blue.id], [first.blue.id, first.red.id]);
    moderate(&world, "/moderate end match:3 winner:red").await;
    assert_eq!(bout(&world, 4).await.blue.id, first.blue.id);

    let line =
        format!("/tournament correct entrant:@{} against:@{} result:win", first.red.name, first.blue.name);
    assert!(moderate(&world, &line).await.contains("annuls 1 other match"));
    let last = bout(&world, 5).await;
    assert_eq!(last.blue.id, first.red.id);
    moderate(&world, &format!("/tournament remove entrant:@{}", last.red.name)).await;
    champion_is(&world, &last.blue).await;
    assert_eq!(statuses(&world).await, ["cancelled", "finished", "finished", "cancelled", "finished"]);
    world.finish();
}

#[tokio::test]
async fn a_timed_sign_up_starts_itself_and_two_absentees_win_nothing() {
    let world = World::start().await;
    let card = sign_up(&world, "starts-in:10s turn-time:10s", &world.players::<2>()).await;
    world.restart().await;
    bout(&world, 1).await;
    card_says(&world, &card, "nobody won it").await;
    assert_eq!(statuses(&world).await, ["cancelled"]);
    world.finish();
}

#[tokio::test]
async fn a_round_robin_goes_on_without_the_erased_and_the_withdrawn() {
    let world = World::start().await;
    let [ann, ben, cat] = world.players();
    let card = start(&world, "format:round-robin", &[ann.clone(), ben.clone(), cat.clone()]).await;
    ann.erase_themselves().await;
    let running = card_says(&world, &card, "Out of the tournament: A former player").await;
    assert!(!running.to_string().contains(&ann.name), "{running}");
    let question = ben.click(&running, "Withdraw").await;
    ben.click(&question, "Confirm").await;
    champion_is(&world, &cat).await;
    world.finish();
}

#[tokio::test]
async fn another_server_and_a_demoted_moderator_cannot_touch_a_tournament() {
    let world = World::start().await;
    let card = start(&world, "", &world.players::<2>()).await;
    let elsewhere = world.discord.add_channel(world.discord.add_server("Elsewhere"), "general");
    let [ann] = world.players();
    for line in ["/tournament show", "/tournament show tournament:1", "/tournament cancel tournament:1"] {
        assert!(ann.command(elsewhere, line).await.content.contains("no such tournament"));
    }
    let question = world.moderator().command(world.channel, "/tournament cancel").await;
    world.discord.demote(world.server, world.moderator().id);
    assert!(world.moderator().click(&question, "Confirm").await.content.contains("Only moderators"));
    assert_eq!(statuses(&world).await, ["running"]);

    let question = world.admin().command(world.channel, "/tournament cancel").await;
    world.admin().click(&question, "Confirm").await;
    card_says(&world, &card, "was cancelled").await;
    assert_eq!(statuses(&world).await, ["cancelled"]);
    world.finish();
}

#[tokio::test]
async fn a_deleted_channel_or_a_removed_bot_frees_the_servers_places_for_tournaments() {
    let world = World::start().await;
    let ([ann, ben], games) = (world.players(), world.discord.defaults().games);
    for (options, refusal) in [("turn-time:off", "needs a clock"), ("map:classic", "is for Alpha Capella")] {
        let answer = ann.command(games, &format!("/tournament new game:hockey {options}")).await;
        assert!(answer.content.contains(refusal), "{answer}");
    }
    start(&world, "", &[ann.clone(), ben.clone()]).await;
    for _ in 0..4 {
        assert!(world.moderator().command(games, "/tournament new game:hockey").await.has_button("Join"));
    }
    assert!(ann.command(games, "/tournament new game:hockey").await.content.contains("limit of open"));
    assert!(ann.command(games, "/tournament show").await.content.contains("Several"));

    world.discord.delete_channel(world.channel);
    ann.wait_for(ann.dm, |farewell| farewell.content.contains("channel was deleted")).await;
    assert!(ann.command(games, "/tournament new game:hockey").await.has_button("Join"));

    world.discord.remove_bot(world.server);
    world.discord.invite_bot(world.server);
    // Nothing can be posted about a removal, so the only way to see it handled is to ask.
    let cancelled = async {
        while !ann.command(games, "/tournament show tournament:2").await.content.contains("was cancelled") {}
    };
    tokio::time::timeout(Duration::from_secs(45), cancelled).await.expect("the tournament is still open");
    world.finish();
}

#[tokio::test]
async fn only_one_champions_post_stands_however_the_final_is_corrected() {
    let world = World::start().await;
    start(&world, "", &world.players::<2>()).await;
    let last = bout(&world, 1).await;
    let loser = last.red.clone();
    let winner = last.red_resigns().await;
    let first = champion_is(&world, &winner).await;

    let correct = format!("/tournament correct entrant:@{} against:@{}", loser.name, winner.name);
    moderate(&world, &format!("{correct} result:win")).await;
    let second = champion_is(&world, &loser).await;
    assert_says(&second, "replaces any earlier announcement");
    let retracted = card_says(&world, &first, "no longer stands").await;
    assert!(retracted.attachments.is_empty() && !retracted.content.contains("is the champion"));

    moderate(&world, &format!("{correct} result:play-again")).await;
    card_says(&world, &second, "no longer stands").await;
    let champion = bout(&world, 2).await.red_resigns().await;
    let third = champion_is(&world, &champion).await;
    champion.erase_themselves().await;
    card_says(&world, &third, "A former player is the champion").await;
    world.finish();
}

#[tokio::test]
async fn someone_who_withdraws_is_not_the_champion_even_with_the_most_points() {
    let world = World::start().await;
    let [ann, ben, cat, dan] = world.players();
    let card = start(&world, "format:round-robin", &world.players::<4>()).await;
    for (winner, loser) in [(&ann, &ben), (&ann, &cat), (&ann, &dan), (&ben, &cat), (&ben, &dan)] {
        moderate(
            &world,
            &format!("/tournament correct entrant:@{} against:@{} result:win", winner.name, loser.name),
        )
        .await;
    }
    let running = card_says(&world, &card, "Playing now").await;
    ann.click(&ann.click(&running, "Withdraw").await, "Confirm").await;
    moderate(&world, "/tournament correct entrant:@Cat against:@Dan result:draw").await;
    assert!(alt_text(&champion_is(&world, &ben).await).contains("4. Ann, points 3"));
    world.finish();
}
