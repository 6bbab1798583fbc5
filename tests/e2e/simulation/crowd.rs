//! What people do: mostly play, and now and then everything else.

use std::time::Duration;

use faceoff::playground::{Message, UserId};
use rand::RngExt;

use super::ledger::{Means, Move, now};
use super::stored::{FORGETFUL, Stored};
use super::visitor::{Control, Visitor, first_mentioned};

/// Few enough that visitors often meet in one.
const OPEN_MATCHES: usize = 12;
const SCREENSHOTS: usize = 64;
const BREATH: Duration = Duration::from_millis(10);

const GAMES: [&str; 4] =
    ["/capella new map:skirmish", "/capella new", "/hockey new", "/hockey new period-turns:2"];
const CLOCKS: [&str; 4] = ["", "", " turn-time:10s", " turn-time:off"];
const DIRECTIONS: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const COMMANDS: [&str; 12] = [
    "/match board",
    "/match log",
    "/match log",
    "/match export",
    "/match export",
    "/match undo",
    "/match pause",
    "/match draw",
    "/match leave",
    "/match leave computer:easy",
    "/match resign",
    "/capella cards",
];

impl Visitor<'_> {
    pub async fn roam(mut self) {
        while !self.simulation.is_over.get() {
            if !self.simulation.is_down.get() {
                self.visit().await;
            }
            tokio::time::sleep(BREATH).await;
        }
    }

    async fn visit(&mut self) -> Option<()> {
        let simulation = self.simulation;
        let is_quiet = simulation.open.borrow().len() < OPEN_MATCHES;
        if is_quiet && self.rng.random_bool(0.1) {
            return self.open_a_match().await;
        }
        match self.rng.random_range(0..500) {
            0 => return self.erase().await,
            1..25 => return self.organise().await,
            _ => {}
        }
        let stored = self.pick(&simulation.open.borrow())?;
        if !stored.is_running() {
            return self.gather(&stored).await;
        }
        let player = self.pick(&stored.seated())?;
        let Some(board) = stored.board(&simulation.world) else {
            // Only a few ask at once: the board is probably on its way.
            let line = self.rng.random_bool(0.02).then(|| format!("/match board match:{}", stored.id))?;
            return self.command(player, simulation.home_of(&stored), &line, None).await.map(drop);
        };
        self.remember(&board);
        let awaited = first_mentioned(&board).unwrap_or(player);
        match self.rng.random_range(0..100) {
            0..8 => self.play_on_the_page(awaited, &stored, &board).await?,
            8..10 => self.play_on_the_page(player, &stored, &board).await?,
            10..50 => self.click_through(awaited, board, Self::promising).await,
            50..58 => self.answer_by_dm(awaited).await?,
            58..66 => self.click_twice(awaited, &board).await?,
            66..74 => self.type_a_move(awaited, &stored, &board).await?,
            74..79 => {
                let stranger = self.anyone();
                self.click_through(stranger, board, Self::promising).await;
            }
            79..84 => {
                let old = self.pick(&simulation.screenshots.borrow())?;
                self.click_through(first_mentioned(&old)?, old, Self::any_control).await;
            }
            84..89 => self.click_through(player, board, Self::any_control).await,
            89..95 => self.browse(player, &stored).await?,
            95..99 => {
                let line = format!("{} match:{}", self.pick(&COMMANDS)?, stored.id);
                self.confirm_twice(player, stored.room(), &line).await?;
            }
            _ => self.moderate(player, &stored).await?,
        }
        Some(())
    }

    fn remember(&mut self, board: &Message) {
        let mut screenshots = self.simulation.screenshots.borrow_mut();
        screenshots.push(board.clone());
        if screenshots.len() > SCREENSHOTS {
            screenshots.swap_remove(self.rng.random_range(0..SCREENSHOTS));
        }
    }

    async fn open_a_match(&mut self) -> Option<()> {
        let challenge = format!(" opponent:<@{}>", self.anyone());
        let against = self.pick(&["", &challenge, &challenge, " computer:easy"])?;
        let line = format!("{}{}{against}", self.pick(&GAMES)?, self.pick(&CLOCKS)?);
        let (user, channel) = (self.anyone(), self.pick(&self.simulation.channels.borrow())?);
        self.command(user, channel, &line, None).await.map(drop)
    }

    /// Fills a lobby and starts it, or accepts a challenge.
    async fn gather(&mut self, stored: &Stored) -> Option<()> {
        let discord = &self.simulation.world.discord;
        let own = |control: &Control| control.parts().is_some_and(|(id, ..)| id == stored.id);
        let mut messages = discord.messages(stored.room(), discord.bot_id()).into_iter();
        let header = messages.rfind(|message| Control::all_of(message).iter().any(own))?;
        let control = self.any_control(&header)?;
        let user = match control.choice() {
            "accept" => first_mentioned(&header)?,
            "start" | "computers" => *stored.seated().first()?,
            _ => self.anyone(),
        };
        let panel = self.click(user, &header, &control).await.filter(Message::is_private)?;
        let easy = Control::all_of(&panel).into_iter().filter(|control| control.choice().ends_with("easy"));
        let computer = self.pick(&easy.collect::<Vec<_>>())?;
        self.click(user, &panel, &computer).await.map(drop)
    }

    async fn answer_by_dm(&mut self, user: UserId) -> Option<()> {
        let discord = &self.simulation.world.discord;
        let mut dms = discord.messages(discord.user(user)?.dm, user).into_iter();
        let hand = dms.rfind(|dm| !Control::all_of(dm).is_empty())?;
        self.click_through(user, hand, Self::promising).await;
        Some(())
    }

    async fn click_twice(&mut self, user: UserId, board: &Message) -> Option<()> {
        let (one, other) = (self.promising(board)?, self.promising(board)?);
        tokio::join!(
            self.click(user, board, &one),
            self.click(user, board, &one),
            self.click(user, board, &other)
        );
        Some(())
    }

    async fn type_a_move(&mut self, user: UserId, stored: &Stored, board: &Message) -> Option<()> {
        let (id, is_capella) = (stored.id, stored.game() == "capella");
        let channel = self.pick(&[board.channel, self.simulation.home_of(stored)])?;
        let start =
            format!("/{} move match:{id} {}:", stored.game(), if is_capella { "to" } else { "orders" });
        let (typed, action) = if is_capella || self.rng.random_bool(0.3) {
            let typed = self.suggestion(user, channel, &start).await?;
            (typed.clone(), is_capella.then_some(typed))
        } else {
            let step = format!("{} 1", self.pick(&DIRECTIONS)?);
            (step.clone(), Some(format!("skate {step}")))
        };
        let means = if is_capella { Means::TypedMove } else { Means::TypedOrder };
        let played = Move { id, user, action, means, at: now() };
        self.command(user, channel, &format!("{start}{typed}"), Some(played)).await.map(drop)
    }

    /// Clicks whatever else is near the bottom of the room: an offer, a rematch, a lobby, an old panel.
    async fn browse(&mut self, player: UserId, stored: &Stored) -> Option<()> {
        let messages = self.simulation.world.discord.messages(stored.room(), player).into_iter().rev();
        let clickable =
            messages.filter(|message| !Control::all_of(message).is_empty() && !message.has_button("More…"));
        let message = self.pick(&clickable.take(3).collect::<Vec<_>>())?;
        let user = message.private_to.or(first_mentioned(&message)).unwrap_or(self.anyone());
        self.click_through(user, message, Self::any_control).await;
        Some(())
    }

    async fn moderate(&mut self, player: UserId, stored: &Stored) -> Option<()> {
        let replace = format!("replace player:<@{player}> with:<@{}>", self.anyone());
        let measure = self.pick(&["reset", "end winner:red", &replace, &replace, "log"])?;
        let moderator = self.simulation.world.discord.defaults().moderator;
        let line = format!("/moderate {measure} match:{}", stored.id);
        self.confirm_twice(moderator, stored.room(), &line).await
    }

    async fn erase(&mut self) -> Option<()> {
        let simulation = self.simulation;
        let user = simulation.world.players::<12>().into_iter().find(|it| it.name == FORGETFUL).unwrap().id;
        let privacy = self.command(user, simulation.home[0], "/privacy", None).await?;
        let question = self.click_label(user, &privacy, "Erase me…").await?;
        self.click_label(user, &question, "Confirm").await?;
        simulation.erasures.update(|count| count + 1);
        Some(())
    }
}
