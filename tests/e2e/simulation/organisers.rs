//! Tournaments and clubs beside the other matches: people sign up and drop out, and the moderator interferes.

use rand::RngExt;

use super::stored::{Stored, open_tournaments};
use super::visitor::Visitor;
use crate::harness::World;

const OPEN_TOURNAMENTS: usize = 2;
/// More would start so many matches at once that few of them were played.
const MOST_ENTRANTS: usize = 4;
const KINDS: [&str; 4] = [
    "game:capella map:skirmish",
    "game:capella map:skirmish format:round-robin turn-time:10s",
    "game:capella map:skirmish format:swiss turn-time:10s",
    "game:hockey period-turns:2 turn-time:10s",
];

impl Visitor<'_> {
    pub async fn organise(&mut self) -> Option<()> {
        let simulation = self.simulation;
        let (moderator, home) = (simulation.world.discord.defaults().moderator, simulation.home[0]);
        if self.rng.random_bool(0.25) {
            return self.live_a_season().await;
        }
        let mut open = open_tournaments(&simulation.world);
        open.retain(|(_, state)| state["venue"]["guild"] == simulation.world.server.get());
        if open.is_empty() || (open.len() < OPEN_TOURNAMENTS && self.rng.random_bool(0.1)) {
            let line = format!("/tournament new {}", self.pick(&KINDS)?);
            let (user, channel) = (self.anyone(), self.pick(&simulation.channels.borrow())?);
            return self.command(user, channel, &line, None).await.map(drop);
        }
        let (id, state) = self.pick(&open)?;
        let entrants = state["entrants"].as_array().unwrap();
        let entrant = |this: &mut Self| Some(this.pick(entrants)?["who"]["person"]["user"].as_u64()?.into());
        let (user, button) = if state["stage"] == "sign_up" {
            let is_enough = entrants.len() >= self.rng.random_range(2..=MOST_ENTRANTS);
            if is_enough { (moderator, "Start") } else { (self.anyone(), "Join") }
        } else if self.rng.random_bool(0.7) {
            return None;
        } else if self.rng.random_bool(0.4) {
            (entrant(self)?, "Withdraw")
        } else {
            let (one, other) = (entrant(self)?, entrant(self)?);
            let correct = format!("correct entrant:<@{one}> against:<@{other}> result:win");
            let amendment =
                self.pick(&[&correct, &correct, &format!("remove entrant:<@{one}>"), "cancel"])?.to_owned();
            return self
                .confirm_twice(moderator, home, &format!("/tournament {amendment} tournament:{id}"))
                .await;
        };
        let card = self.command(user, home, &format!("/tournament show tournament:{id}"), None).await?;
        let answer = self.click_label(user, &card, button).await?;
        self.click_label(user, &answer, "Confirm").await.map(drop)
    }

    /// Clubs, holidays and corrections.
    async fn live_a_season(&mut self) -> Option<()> {
        let (moderator, home) = (self.simulation.world.discord.defaults().moderator, self.simulation.home[0]);
        let [user, other] = [self.anyone(), self.anyone()];
        match self.rng.random_range(0..6) {
            0 => self.command(user, home, "/away days:1", None).await.map(drop),
            1 => {
                let id = self.suggestion(moderator, home, "/moderate correct winner:red match:").await?;
                let winner = self.pick(&["red", "blue", "none"])?;
                self.confirm_twice(moderator, home, &format!("/moderate correct winner:{winner} match:{id}"))
                    .await
            }
            _ => {
                for captain in [user, other] {
                    self.command(captain, home, &format!("/club new name:Club {captain}"), None).await?;
                }
                let line =
                    format!("/club challenge club:Club {other} game:capella map:skirmish starts-in:10s");
                let lobby = self.command(user, home, &line, None).await?;
                self.click_label(other, &lobby, &format!("Play for Club {other}")).await;
                self.click_label(user, &lobby, "We are ready").await;
                self.click_label(other, &lobby, "We are ready").await.map(drop)
            }
        }
    }
}

/// Every running tournament waits for an open match. Returns how many tournaments had a match.
pub fn check(world: &World, matches: &[Stored]) -> usize {
    for (id, _) in open_tournaments(world).iter().filter(|(_, state)| state["stage"] == "running") {
        if !matches.iter().any(|stored| stored.state["tournament"] == *id && stored.is_running()) {
            world.fail(&format!("Tournament {id} waits for no match."));
        }
    }
    let mut played: Vec<_> =
        matches.iter().filter_map(|stored| stored.state["tournament"].as_u64()).collect();
    played.sort_unstable();
    played.dedup();
    played.len()
}
