//! A visitor on the live board: a few taps, some of them twice, and then back to Discord in mid-turn.

use faceoff::playground::{Message, UserId};
use rand::RngExt;
use serde_json::{Value, json};

use super::ledger::{Means, Move, now};
use super::secrets::card_called;
use super::stored::Stored;
use super::visitor::Visitor;
use crate::harness::{Page, key_in};

impl Visitor<'_> {
    pub async fn play_on_the_page(&mut self, user: UserId, stored: &Stored, board: &Message) -> Option<()> {
        let key = key_in(&self.click_label(user, board, "Open board").await?)?;
        let mut page = self.patiently(Page::knock(&self.simulation.world.live_address(), &key)).await??;
        while page.board.is_null() {
            self.patiently(page.hear()).await??;
        }
        for _ in 0..self.rng.random_range(1..6) {
            if self.rng.random_bool(0.2) {
                let select = json!({ "select": self.rng.random_range(0..6) });
                self.patiently(page.try_asking(select)).await??;
            }
            let mut controls = page.controls();
            // The ledger follows moves, and knows nothing of taking them back.
            controls.retain(|control| control["tap"] != "take_back");
            let formation = &page.board["you"]["private"]["lineUp"]["formations"][0]["points"];
            controls.extend(formation.is_array().then(|| json!({ "tap": { "line_up": formation } })));
            let control = self.pick(&controls)?;
            let request = page.request_for(&control);
            let means = Means::Page { prompt: page.prompt() as u32 };
            let action = action_of(&control, &page.board);
            for _ in 0..self.rng.random_range(1..=2) {
                let at = now();
                let answer = self.patiently(page.try_asking(request.clone())).await.flatten();
                if action.is_some() {
                    let played = Move { id: stored.id, user, action: action.clone(), means, at };
                    self.simulation
                        .ledger
                        .write_tap(played, answer.as_ref().map(|answer| answer["is"] == "done"));
                }
                answer?;
            }
        }
        Some(())
    }
}

/// What the control plays at once, as the log would spell it.
fn action_of(control: &Value, board: &Value) -> Option<String> {
    let tap = &control["tap"];
    if let Some(points) = tap["line_up"].as_array() {
        let points: Vec<&str> = points.iter().filter_map(Value::as_str).collect();
        return Some(format!("place {} {}", board["you"]["side"].as_str()?, points.join(" ")));
    }
    let card = || card_called(control["label"].as_str()?).filter(|_| tap["card"].is_u64());
    tap["act"].as_str().or_else(card).map(String::from)
}
