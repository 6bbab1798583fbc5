//! Steps that many scenarios share: starting a match, finding its current board, and playing Capella.

use faceoff::playground::{ChannelId, Message};
use serde_json::Value;

use crate::harness::{Person, World};

/// A running match, as its players follow it.
pub struct Match {
    pub world: World,
    pub room: ChannelId,
    pub players: Vec<Person>,
    /// The latest board that the scenario has seen.
    pub board: Message,
    moves: usize,
}

/// The match and the prompt that a board's buttons are for.
pub fn prompt_of(message: &Message) -> Option<(u64, u32)> {
    let id = message.button("More…")?.custom_id.as_deref()?;
    let mut numbers = id.split(':').skip(1);
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}

pub fn is_battle(board: &Message) -> bool {
    board.has_button("My cards")
}

/// The labels of the buttons that play an action.
pub fn cells(board: &Message) -> Vec<String> {
    let plays = |id: &str| id.split(':').nth(3) == Some("a");
    board
        .buttons()
        .filter(|button| button.custom_id.as_deref().is_some_and(plays))
        .map(|button| button.label.clone())
        .collect()
}

pub fn cards(hand: &Message) -> Vec<String> {
    hand.buttons().filter(|button| button.custom_id.is_some()).map(|button| button.label.clone()).collect()
}

impl Match {
    /// The first two players start a match with `command`, which lacks only its `opponent:`.
    pub async fn duel(world: &World, command: &str) -> Match {
        let [ann, ben] = world.players();
        let threads = world.discord.threads(world.channel).len();
        let mut challenge = ann.command(world.channel, &format!("{command} opponent:@{}", ben.name)).await;
        // Just after a start, the sweep of the outbox may post it before the command can.
        if challenge.content == "The match is open." {
            challenge = world.wait_for(world.channel, |it| it.has_button("Accept")).await;
        }
        ben.click(&challenge, "Accept").await;
        Match::in_room(world, world.thread(world.channel, threads).await, vec![ann, ben]).await
    }

    pub async fn skirmish(world: &World) -> Match {
        Match::duel(world, "/capella new map:skirmish").await
    }

    /// A skirmish from a lobby. The first of `red` opens it.
    pub async fn teams(world: &World, red: &[&Person], blue: &[&Person]) -> Match {
        let threads = world.discord.threads(world.channel).len();
        let lobby = red[0].command(world.channel, "/capella new map:skirmish").await;
        for (team, button) in [(&red[1..], "Join red"), (blue, "Join blue")] {
            for player in team {
                player.click(&lobby, button).await;
            }
        }
        red[0].click(&lobby, "Start").await;
        let players = red.iter().chain(blue).map(|&player| player.clone()).collect();
        Match::in_room(world, world.thread(world.channel, threads).await, players).await
    }

    pub async fn in_room(world: &World, room: ChannelId, players: Vec<Person>) -> Match {
        let board = world.wait_for(room, |message| prompt_of(message).is_some()).await;
        Match { world: world.clone(), room, players, board, moves: 0 }
    }

    pub fn id(&self) -> u64 {
        prompt_of(&self.board).unwrap().0
    }

    pub fn awaited(&self) -> Vec<Person> {
        // A board that was asked for again notifies nobody.
        let question = self.board.content.lines().find(|line| line.contains("> **")).unwrap_or_default();
        let mut asked = self.players.clone();
        asked.retain(|player| question.contains(&player.id.to_string()));
        let notified = self.board.mentioned.iter().map(|&id| self.world.person(id));
        if self.board.mentioned.is_empty() { asked } else { notified.collect() }
    }

    pub fn mover(&self) -> Person {
        self.awaited().remove(0)
    }

    /// Whose decision the board asks for. In a team it also mentions those who follow.
    pub fn decider(&self) -> Person {
        let is_asked = |player: &&Person| self.board.content.contains(&format!("<@{}> **", player.id));
        self.players.iter().find(is_asked).unwrap().clone()
    }

    pub fn idler(&self) -> Person {
        self.players.iter().find(|player| self.awaited().iter().all(|it| it.id != player.id)).unwrap().clone()
    }

    /// Waits for a later prompt that a person must answer. Returns false if the match ended instead.
    pub async fn advance(&mut self) -> bool {
        let seen = prompt_of(&self.board);
        let later = |message: &Message| prompt_of(message) > seen && !message.mentioned.is_empty();
        let is_end = |message: &Message| message.has_button("Rematch") && message.id > self.board.id;
        let next = self.world.wait_for(self.room, |message| later(message) || is_end(message)).await;
        let goes_on = later(&next);
        if goes_on {
            self.board = next;
        }
        goes_on
    }

    /// Wins, takes flags and fights where it can, and otherwise wanders towards the middle.
    pub fn bold_cell(&mut self) -> String {
        self.moves += 1;
        let marked = |mark| {
            self.board
                .buttons()
                .find(|button| button.emoji() == Some(mark))
                .map(|button| button.label.clone())
        };
        let mut cells = cells(&self.board);
        cells.sort_by_key(|cell| !cell.starts_with('c'));
        let wander =
            cells[if self.moves.is_multiple_of(3) { self.moves / 3 % cells.len() } else { 0 }].clone();
        ["🏆", "🚩", "⚔️"].into_iter().find_map(marked).unwrap_or(wander)
    }

    /// A fighter's DM for the battle on the board.
    pub async fn hand(&self, fighter: &Person) -> Message {
        let (id, prompt) = prompt_of(&self.board).unwrap();
        let card = format!("m:{id}:{prompt}:g:card:0");
        fighter
            .wait_for(fighter.dm, |dm| dm.buttons().any(|button| button.custom_id.as_deref() == Some(&card)))
            .await
    }

    /// Answers the board's prompt by buttons, and moves on. Returns false at the end of the match.
    pub async fn step(&mut self) -> bool {
        if is_battle(&self.board) {
            for fighter in self.awaited() {
                let hand = self.hand(&fighter).await;
                fighter.click(&hand, &cards(&hand)[0]).await;
            }
        } else {
            let cell = self.bold_cell();
            self.mover().click(&self.board, &cell).await;
        }
        self.advance().await
    }

    /// Lets each side move, after which a result is rated.
    pub async fn played(mut self) -> Match {
        for _ in 0..2 {
            self.step().await;
        }
        self
    }

    pub async fn reach_a_battle(&mut self) {
        while !is_battle(&self.board) {
            assert!(self.step().await, "the match ended without a battle");
        }
    }

    pub async fn play_out(&mut self) {
        while self.step().await {}
    }

    pub async fn record(&self) -> Value {
        self.world.cli_json(&["export", &self.id().to_string()]).await
    }

    pub async fn actions(&self) -> Vec<String> {
        serde_json::from_value(self.record().await["actions"].take()).unwrap()
    }

    pub async fn status(&self) -> String {
        let listed = self.world.cli_json(&["matches", "--json"]).await;
        let own = listed.as_array().unwrap().iter().find(|listed| listed["id"] == self.id()).unwrap();
        own["status"].as_str().unwrap().to_owned()
    }

    pub async fn summary(&self) -> Message {
        self.world.wait_for(self.room, |message| message.has_button("Rematch")).await
    }

    pub async fn wait_for_text(&self, text: &str) -> Message {
        self.world.wait_for(self.room, |message| message.content.contains(text)).await
    }
}

#[track_caller]
pub fn assert_says(message: &Message, words: &str) {
    assert!(message.content.contains(words), "expected {words:?} in {:?}", message.content);
}

#[track_caller]
pub fn assert_refused(reply: &Message, words: &str) {
    assert!(
        reply.is_private() && reply.content.contains(words),
        "expected a private {words:?}, got {:?}",
        reply.content
    );
}
