//! Once the faults are over, someone makes a move in every running match.

use faceoff::playground::Message;
use serenity::futures::future::join_all;

use super::Simulation;
use super::stored::Stored;
use super::visitor::{Visitor, first_mentioned};
use crate::duel::prompt_of;

/// Random clicks may open and close menus for a while before one plays.
const ATTEMPTS: usize = 100;

/// Returns how many matches were running.
pub async fn check(simulation: &Simulation, seed: u64) -> usize {
    let world = &simulation.world;
    world.all_is_sent().await;
    let running = Stored::open(world).into_iter().filter(Stored::is_running);
    join_all(running.map(|stored| make_a_move(Visitor::new(simulation, seed, stored.id << 8), stored.id)))
        .await
        .len()
}

async fn make_a_move(mut visitor: Visitor<'_>, id: u64) {
    let (simulation, world) = (visitor.simulation, &visitor.simulation.world);
    let moves = |stored: &Stored| stored.actions("chosen").chain(stored.actions("planned")).count();
    let before = Stored::one(world, id);

    // The bot finds these out by itself only at its next reminder or retry, minutes from now.
    let is_blocked = !before.state["clocks"]["retry_at"].is_null();
    let is_hidden =
        simulation.boardless.borrow().contains(&id) || world.discord.channel(before.room()).is_none();
    if is_blocked || is_hidden {
        let line = format!("/match board match:{id}");
        world.person(before.seated()[0]).command(simulation.home_of(&before), &line).await;
    }

    for _ in 0..ATTEMPTS {
        let look = || {
            let stored = Stored::one(world, id);
            let is_current = |board: &Message| {
                board.has_button("Continue here")
                    || prompt_of(board).is_some_and(|(_, of)| stored.state["prompt"] == of)
            };
            let board =
                stored.board(world).filter(is_current).filter(|board| visitor.promising(board).is_some());
            let is_done = !stored.is_running() || moves(&stored) > moves(&before);
            if is_done { Some(None) } else { Some(Some((board?, stored.seated()[0]))) }
        };
        let Some((board, player)) = world.poll_until(&format!("match {id}'s current board"), look).await
        else {
            return;
        };
        visitor.click_through(first_mentioned(&board).unwrap_or(player), board, Visitor::promising).await;
    }
    world.fail(&format!("No click moves match {id} on."));
}
