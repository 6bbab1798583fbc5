//! Nobody can flood another with mentions, or take what a server has to share.

use faceoff::playground::Permissions;

use crate::duel::{Match, assert_refused, assert_says};
use crate::harness::World;

const TOO_OFTEN: &str = "I will send no more for now";

#[tokio::test]
async fn thirty_challenges_mention_a_person_three_times_until_they_accept_one() {
    let world = World::start().await;
    let [ann, ben, cat] = world.players();
    let mut answers = Vec::new();
    for _ in 0..30 {
        answers.push(ann.command(world.channel, "/capella new opponent:@Ben").await);
    }
    answers[3..].iter().for_each(|answer| assert_refused(answer, TOO_OFTEN));
    assert_eq!(world.discord.notifications(ben.id).len(), 3);
    assert!(cat.command(world.channel, "/capella new opponent:@Ben").await.has_button("Accept"));
    assert!(ann.command(world.channel, "/capella new opponent:@Cat").await.has_button("Accept"));

    ben.click(&answers[0], "Accept").await;
    assert!(ann.command(world.channel, "/hockey new opponent:@Ben").await.has_button("Accept"));
    world.finish();
}

#[tokio::test]
async fn withdrawn_and_declined_challenges_count_through_a_restart_and_for_a_day() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    for ender in [&ann, &ben, &ann] {
        ender.click(&ann.command(world.channel, "/capella new opponent:@Ben").await, "Decline").await;
    }
    world.restart().await;
    assert_refused(&ann.command(world.channel, "/hockey new opponent:@Ben").await, TOO_OFTEN);
    world.database().execute("UPDATE challenges SET at = at - 86400000", []).unwrap();
    assert!(ann.command(world.channel, "/hockey new opponent:@Ben").await.has_button("Accept"));
    world.finish();
}

#[tokio::test]
async fn a_rematch_counts_as_a_challenge() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await;
    let [ann] = world.players();
    ann.command(game.room, "/match resign").await;
    let summary = game.summary().await;
    for id in 2..=4 {
        ann.click(&summary, "Rematch").await;
        let title = format!("match {id}\n");
        let challenge = world.wait_for(game.room, |it| it.content.contains(&title)).await;
        ann.click(&challenge, "Decline").await;
    }
    ann.click(&summary, "Rematch").await;
    ann.wait_for(game.room, |answer| answer.content.contains(TOO_OFTEN)).await;
    world.finish();
}

#[tokio::test]
async fn one_member_cannot_challenge_a_whole_server() {
    let world = World::start().await;
    let [ann] = world.players();
    let challenge = async |number: u32| {
        let user = world.discord.add_user(&format!("Member{number}"), "en-US");
        ann.command(world.channel, &format!("/capella new opponent:<@{user}>")).await
    };
    for number in 0..20 {
        ann.click(&challenge(number).await, "Decline").await;
    }
    assert_refused(&challenge(20).await, "Too many of your challenges");
    assert!(ann.command(world.channel, "/capella new").await.has_button("Start"));
    world.finish();
}

#[tokio::test]
async fn one_member_opens_two_tournaments_and_gets_no_more_by_erasing_themselves() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    let line = "/tournament new game:capella starts-in:30 days";
    for _ in 0..3 {
        ann.erase_themselves().await;
        for _ in 0..2 {
            assert_says(&ann.command(world.channel, line).await, "Tap **Join**");
        }
        assert_refused(&ann.command(world.channel, line).await, "as one member may (2)");
    }
    assert!(ben.command(world.channel, line).await.has_button("Join"));
    world.finish();
}

#[tokio::test]
async fn fetching_the_board_again_and_again_notifies_nobody() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await;
    crate::faults::all_sent(&world).await;
    let before = world.discord.notifications(game.mover().id).len();
    for _ in 0..5 {
        assert!(game.idler().command(game.room, "/match board").await.has_button("More…"));
        // A sender that is still busy would post the next board through this command.
        crate::faults::all_sent(&world).await;
    }
    assert_eq!(world.discord.notifications(game.mover().id).len(), before);
    world.finish();
}

#[tokio::test]
async fn erasing_oneself_allows_no_more_challenges() {
    let world = World::start().await;
    let [ann] = world.players();
    for _ in 0..3 {
        ann.command(world.channel, "/capella new opponent:@Ben").await;
    }
    let question = ann.click(&ann.command(world.channel, "/privacy").await, "Erase me…").await;
    ann.click(&question, "Confirm").await;
    assert_refused(&ann.command(world.channel, "/capella new opponent:@Ben").await, TOO_OFTEN);
    world.finish();
}

#[tokio::test]
async fn nobody_is_challenged_in_a_channel_that_they_cannot_see() {
    let world = World::start().await;
    let [ann, ben, _] = world.players();
    let club = world.discord.add_channel(world.server, "club");
    let role = world.discord.add_role(world.server, "Club", Permissions::empty(), &[ann.id, ben.id]);
    world.discord.restrict(club, &[role]);
    world.restart().await;
    assert_refused(&ann.command(club, "/capella new opponent:@Cat").await, "cannot see this channel");
    assert!(ann.command(club, "/capella new opponent:@Ben").await.has_button("Accept"));
    world.finish();
}
