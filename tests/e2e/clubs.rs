//! Clubs: founding and joining one, its matches and its tournaments.

use faceoff::playground::Message;

use crate::duel::{Match, assert_refused, assert_says, prompt_of};
use crate::harness::{Person, World};
use crate::tournament::{alt_text, card_says, moderate};

async fn found(world: &World, name: &str, members: &[&Person]) {
    members[0].command(world.channel, &format!("/club new name:{name}")).await;
    for member in &members[1..] {
        let invitation =
            members[0].command(world.channel, &format!("/club invite user:@{}", member.name)).await;
        assert_eq!(invitation.notified, [member.id]);
        member.click(&invitation, "Accept").await;
    }
}

/// Ann and Cat are the Wolves, and Ben and Dan the Bears.
async fn two_clubs(world: &World) -> [Person; 4] {
    let [ann, ben, cat, dan] = world.players();
    found(world, "Wolves", &[&ann, &cat]).await;
    found(world, "Bears", &[&ben, &dan]).await;
    [ann, ben, cat, dan]
}

async fn lobby(world: &World, id: u32) -> Message {
    let title = format!("· match {id} ·");
    world
        .wait_for(world.channel, |card| card.content.contains(&title) && card.has_button("We are ready"))
        .await
}

#[tokio::test]
async fn nobody_is_a_member_without_agreeing_or_of_two_clubs() {
    let world = World::start().await;
    let [ann, ben, cat] = world.players();
    let room = world.channel;
    let card = ann.command(room, "/club new name:  Сова   @everyone colour:teal crest:moon").await;
    assert_says(&card, "### Сова @\u{200b}everyone");
    assert!(alt_text(&card).contains("Colour: teal. Emblem: moon."));
    assert_refused(&ben.command(room, "/club new name:COBA @EVERYONE").await, "looks like it");
    assert_refused(&ben.command(room, "/club new name:***").await, "a letter or a digit");
    assert_refused(&ann.command(room, "/club new name:Second").await, "only one club");

    let invitation = ann.command(room, "/club invite user:@Ben").await;
    assert_refused(&ann.command(room, "/club invite user:@Ben").await, "in the last day");
    assert_refused(&cat.click(&invitation, "Accept").await, "no open invitation");
    assert_says(&ann.command(room, "/club show").await, "Members (1 of");
    world.restart().await;
    assert_says(&ben.click(&invitation, "Accept").await, "Ben has joined");
    assert_refused(&ben.click(&invitation, "Accept").await, "no open invitation");
    assert_refused(&ben.command(room, "/club invite user:@Cat").await, "Only your club's captain");

    let declined = ann.command(room, "/club invite user:@Cat").await;
    cat.click(&declined, "Decline").await;
    assert_refused(&cat.click(&declined, "Accept").await, "no open invitation");
    ann.erase_themselves().await;
    assert_says(
        &ben.command(room, "/club show").await,
        "**Captain:** Ben\n**Members (1 of at most 12):** Ben",
    );
    assert_says(&ben.command(room, "/club leave").await, "leaving disbands it");
    ben.confirm(room, "/club leave").await;
    assert_says(&cat.command(room, "/club list").await, "no clubs yet");
    world.finish();
}

#[tokio::test]
async fn a_thirteenth_member_is_refused_even_with_an_invitation() {
    let world = World::start().await;
    let players: [Person; 12] = world.players();
    found(&world, "Crowd", &players[..11].iter().collect::<Vec<_>>()).await;
    let late = players[0].command(world.channel, "/club invite user:@Moderator").await;
    players[11].click(&players[0].command(world.channel, "/club invite user:@Lou").await, "Accept").await;
    assert_refused(&world.moderator().click(&late, "Accept").await, "room for 12");
    world.finish();
}

#[tokio::test]
async fn a_challenge_seats_only_members_and_its_result_follows_a_new_name() {
    let world = World::start().await;
    let [ann, ben, cat, dan] = two_clubs(&world).await;
    let room = world.channel;
    assert_refused(&cat.command(room, "/club challenge club:Bears game:capella").await, "captain");
    let card = ann.command(room, "/club challenge club:bears game:capella map:skirmish").await;
    assert_eq!(card.notified, [ben.id]);
    assert_says(&ben.command(ben.dm, "/match list").await, "Wolves v Bears · [**your club is gathering**]");
    assert_refused(&cat.click(&card, "Play for Bears").await, "only for members");
    dan.click(&card, "Play for Bears").await;
    assert_refused(&dan.click(&card, "We are ready").await, "captain of one of the two");
    assert_says(&ann.click(&card, "We are ready").await, "**Wolves** (Red): Ann · ✅ ready");
    world.restart().await;
    ben.click(&card, "We are ready").await;

    let game =
        Match::in_room(&world, world.thread(room, 0).await, vec![ann.clone(), dan]).await.played().await;
    assert_says(&game.board, "match 1 · Wolves v Bears");
    assert_eq!(world.discord.channel(game.room).unwrap().name, "1 · Alpha Capella: Wolves v Bears");
    ann.command(game.room, "/match resign").await;
    let summary = world.wait_for(game.room, |it| it.has_button("Replay")).await;
    assert!(summary.content.contains("Victory for Bears!") && !summary.has_button("Rematch"));

    assert_refused(&ann.command(room, "/club rename club:Bears name:Cubs").await, "Only moderators");
    world.moderator().command(room, "/club rename club:Bears name:=Ведмеді reason:rude").await;
    assert_says(&cat.command(room, "/match history").await, "Wolves v =Ведмеді · 🏆 =Ведмеді");
    assert_eq!(game.record().await["clubs"]["blue"], "=Ведмеді");
    assert_says(
        &world.moderator().command(room, "/moderate log").await,
        "renamed the club Bears to =Ведмеді. Reason: rude",
    );
    world.finish();
}

#[tokio::test]
async fn a_challenge_begins_at_its_time_with_whoever_has_come() {
    let world = World::start().await;
    let [ann, _, _, dan] = two_clubs(&world).await;
    let card = ann.command(world.channel, "/club challenge club:Bears game:hockey starts-in:10s").await;
    dan.click(&card, "Play for Bears").await;
    world.wait_for(world.thread(world.channel, 0).await, |board| prompt_of(board).is_some()).await;
    world.finish();
}

#[tokio::test]
async fn captains_enter_a_tournament_and_a_disbanded_club_forfeits() {
    let world = World::start().await;
    let [ann, ben, cat, dan] = two_clubs(&world).await;
    let line = "/tournament new game:hockey name:Winter *Cup* format:round-robin clubs:true turn-time:1 day";
    let card = world.moderator().command(world.channel, line).await;
    assert_says(&card, "Winter ＊Cup＊ · Team Hockey");
    assert_refused(&cat.click(&card, "Join").await, "Only a club's captain");
    for captain in [&ann, &ben] {
        captain.click(&card, "Join").await;
    }
    assert_refused(&dan.click(&card, "Withdraw").await, "Only a club's captain");
    world.moderator().click(&card, "Start").await;

    let gathering = lobby(&world, 1).await;
    assert_eq!(gathering.notified.len(), 4);
    assert!(!gathering.has_button("Call it off"));
    assert_says(&cat.command(world.channel, "/tournament fixtures").await, "**now: match 1**");
    cat.click(&gathering, "Play for Wolves").await;
    card_says(&world, &gathering, "): Cat").await;
    ann.command(world.channel, "/club remove user:@Cat").await;
    let is_unseated =
        || (!world.discord.message(world.channel, gathering.id)?.content.contains("Cat")).then_some(());
    world.wait_until("Cat to lose her seat", is_unseated).await;

    moderate(&world, "/club disband club:Bears").await;
    assert!(
        alt_text(&card_says(&world, &card, "Wolves is the champion").await).contains("2. Bears, points 0")
    );
    card_says(&world, &gathering, "Nobody was left on the other side").await;
    assert_refused(&dan.command(world.channel, "/club show").await, "in no club");
    world.finish();
}
