//! Steps that hockey's scenarios share. The coin is real, so each works for either winner of the toss.
//!
//! Orders are written for a side that attacks to the east: see [`Player::orient`].

use faceoff::playground::{ChannelId, Message};

use crate::duel::prompt_of;
use crate::harness::{Person, World};

/// A person with a side.
#[derive(Clone)]
pub struct Player {
    pub person: Person,
    pub side: &'static str,
}

impl Player {
    /// Fills in `>` and `<` (forwards and back), `%14` (a column) and `Us` or `Them`.
    pub fn orient(&self, text: &str) -> String {
        let red = self.side == "Red";
        let (forwards, back, them) = if red { ("e", "w", "Blue") } else { ("w", "e", "Red") };
        let text =
            text.replace('>', forwards).replace('<', back).replace("Us", self.side).replace("Them", them);
        (1..=25).rev().fold(text, |text, column| {
            text.replace(&format!("%{column}"), &(if red { column } else { 26 - column }).to_string())
        })
    }
}

/// A running match, and its current board as last seen.
pub struct Rink {
    pub world: World,
    pub thread: ChannelId,
    pub board: Message,
}

impl Rink {
    pub async fn open(world: World) -> Rink {
        let thread = world.thread(world.channel, 0).await;
        let board = world.wait_for(thread, |message| prompt_of(message).is_some()).await;
        Rink { world, thread, board }
    }

    /// Ann against Ben, after the first face-off. Its winner comes first.
    pub async fn duel(options: &str) -> (Rink, [Player; 2]) {
        let world = World::start().await;
        let [ann, ben] = world.players();
        let challenge = ann.command(world.channel, &format!("/hockey new opponent:@Ben {options}")).await;
        ben.click(&challenge, "Accept").await;
        let mut rink = Rink::open(world).await;
        let [[winner], [loser]] = rink.face_off([[ann], [ben]]).await;
        (rink, [winner, loser])
    }

    /// The first of `people` against the second, from a lobby, after the first face-off.
    pub async fn teams<const N: usize>(world: World, people: [[Person; N]; 2]) -> (Rink, [[Player; N]; 2]) {
        let host = &people[0][0];
        let mut lobby = host.command(world.channel, "/hockey new").await;
        for (team, label) in people.iter().zip(["Join red", "Join blue"]) {
            for person in team.iter().filter(|person| person.id != host.id) {
                lobby = person.click(&lobby, label).await;
            }
        }
        host.click(&lobby, "Start").await;
        let mut rink = Rink::open(world).await;
        let teams = rink.face_off(people).await;
        (rink, teams)
    }

    /// Both captains line up. The team that has the puck comes first.
    pub async fn face_off<const N: usize>(&mut self, mut teams: [[Person; N]; 2]) -> [[Player; N]; 2] {
        for _ in 0..2 {
            let captain =
                teams.iter().map(|team| &team[0]).find(|captain| self.awaits(captain)).unwrap().clone();
            captain.click(&self.board, "Balanced").await;
            self.follow().await;
        }
        if !self.awaits(&teams[0][0]) {
            teams.reverse();
        }
        let mut sides =
            if self.board.content.contains("**Red") { ["Red", "Blue"] } else { ["Blue", "Red"] }.into_iter();
        teams.map(|team| {
            let side = sides.next().unwrap();
            team.map(|person| Player { person, side })
        })
    }

    pub fn awaits(&self, person: &Person) -> bool {
        self.board.content.contains(&format!("<@{}> **", person.id))
    }

    /// Waits for the board of a later decision.
    pub async fn follow(&mut self) {
        let seen = prompt_of(&self.board);
        self.board = self.world.wait_for(self.thread, |message| prompt_of(message) > seen).await;
    }

    /// Types orders, and gives the answer without waiting for the board.
    pub async fn say(&self, player: &Player, orders: &str) -> Message {
        player.person.command(self.thread, &format!("/hockey move orders:{}", player.orient(orders))).await
    }

    pub async fn order(&mut self, player: &Player, orders: &str) {
        self.say(player, orders).await;
        self.follow().await;
    }

    /// Taps each button in what the one before it showed, starting from the board.
    pub async fn press(&self, player: &Player, labels: &[&str]) -> Message {
        let mut shown = self.board.clone();
        for label in labels {
            let label = player.orient(label);
            let arrow = [("ne", "↗️"), ("nw", "↖️"), ("e", "➡️"), ("w", "⬅️")]
                .into_iter()
                .find(|(dir, _)| *dir == label);
            shown = player.person.click(&shown, arrow.map_or(&label, |(_, arrow)| arrow)).await;
        }
        shown
    }

    pub async fn tap(&mut self, player: &Player, labels: &[&str]) {
        self.press(player, labels).await;
        self.follow().await;
    }

    pub async fn shows(&self, player: &Player, text: &str) -> Message {
        let text = player.orient(text);
        self.world.wait_for(self.thread, |message| message.content.contains(&text)).await
    }

    /// The recorded actions since the last toss.
    pub async fn actions(&self) -> Vec<String> {
        let record = self.world.cli_json(&["export", "1"]).await;
        let actions: Vec<String> = serde_json::from_value(record["actions"].clone()).unwrap();
        actions.rsplit(|action| action.starts_with("toss")).next().unwrap().to_vec()
    }

    pub fn boards_posted(&self) -> usize {
        let messages = self.world.discord.messages(self.thread, self.world.discord.bot_id());
        messages
            .iter()
            .filter(|message| message.attachments.iter().any(|file| file.filename == "board.png"))
            .count()
    }

    pub async fn ends_with_a_goal_by(self, scorer: &Player) {
        let goal = self.shows(scorer, "Goal for Us!").await;
        assert!(goal.attachments[0].bytes.starts_with(b"GIF89a"));
        self.shows(scorer, "Us wins!").await;
        assert_eq!(self.world.cli_json(&["matches", "--json"]).await[0]["status"], "finished");
        self.world.finish();
    }
}
