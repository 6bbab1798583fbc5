//! Reading a log for who did what: each feat goes to whoever held its seat at the time.

use std::collections::BTreeMap;

use super::roster::Lineup;
use super::{Entry, PlayerId};
use crate::games::{AnyGame, Game, Seat, with_game};

/// An action that still stands, and the seats as they were held when it was played.
#[derive(Clone, Copy)]
pub struct PlayedAction<'a> {
    pub action: &'a str,
    pub by: Option<PlayerId>,
    lineup: Option<&'a Lineup>,
}

impl PlayedAction<'_> {
    pub fn holder(&self, seat: Seat) -> Option<PlayerId> {
        *self.lineup?[seat.side].get(usize::from(seat.index))?
    }
}

/// An undo takes actions back, but no change of seats.
pub fn played_actions(log: &[Entry]) -> Vec<PlayedAction<'_>> {
    let mut actions = Vec::new();
    let mut lineup = None;
    for entry in log {
        match entry {
            Entry::Seats { lineup: seats } => lineup = Some(seats),
            Entry::Action { action, by, .. } => actions.push(PlayedAction { action, by: *by, lineup }),
            Entry::Undone { count, .. } => actions.truncate(actions.len().saturating_sub(*count as usize)),
            _ => {}
        }
    }
    actions
}

/// The actions that stand after a log: a record's `actions`.
pub fn actions_of(log: &[Entry]) -> Vec<String> {
    played_actions(log).iter().map(|played| played.action.to_owned()).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credits {
    pub turns: usize,
    feats: BTreeMap<(PlayerId, &'static str), u32>,
}

impl Credits {
    /// Of a match of `game`, as far as its log replays.
    pub fn of(game: &AnyGame, log: &[Entry]) -> Credits {
        with_game!(game.restarted(), start => Credits::count(start, &played_actions(log)))
    }

    /// The names of a player's feats, each with how often they did it.
    pub fn feats_of(&self, player: PlayerId) -> impl Iterator<Item = (&'static str, u32)> {
        let own = self.feats.iter().filter(move |((doer, _), _)| *doer == player);
        own.map(|(&(_, feat), &count)| (feat, count))
    }

    fn count<G: Game>(mut game: G, actions: &[PlayedAction<'_>]) -> Credits {
        let mut events = Vec::new();
        let mut causes = Vec::new();
        for played in actions {
            let Ok(action) = played.action.parse() else { break };
            if game.apply(action, &mut |event| events.push(event)).is_err() {
                break;
            }
            causes.resize(events.len(), played);
        }
        let mut feats = BTreeMap::new();
        for (event, seat, feat) in G::feats(&events) {
            if let Some(player) = causes.get(event).and_then(|played| played.holder(seat)) {
                *feats.entry((player, feat)).or_default() += 1;
            }
        }
        Credits { turns: events.iter().filter(|event| G::traits(event).ends_turn).count(), feats }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::games::BySide;
    use crate::table::How;

    fn seats(red: u8, blue: u8) -> Entry {
        let both = |player| vec![Some(PlayerId(player)); 2];
        Entry::Seats { lineup: BySide { red: both(red), blue: both(blue) } }
    }

    fn played(action: String) -> Entry {
        Entry::Action { action, by: None, how: How::Automatic }
    }

    /// Random Capella, up to and including the first action that earns a feat.
    fn up_to_a_feat() -> (AnyGame, Vec<Entry>) {
        let (mut game, mut rng) = (AnyGame::named("capella").unwrap(), ChaCha8Rng::seed_from_u64(1));
        let mut log = vec![seats(0, 1)];
        while Credits::of(&game, &log).feats.is_empty() {
            let action = game.chance(&mut |sides| rng.random_range(0..sides)).unwrap_or_else(|| {
                let mut legal = game.legal();
                legal.swap_remove(rng.random_range(0..legal.len()))
            });
            game.play(&action).unwrap();
            log.push(played(action));
        }
        (game, log)
    }

    fn doers(game: &AnyGame, log: &[Entry]) -> Vec<(u8, u32)> {
        Credits::of(game, log).feats.iter().map(|((player, _), &count)| (player.0, count)).collect()
    }

    #[test]
    fn a_feat_stays_with_whoever_held_the_seat_unless_it_is_undone() {
        let (game, mut log) = up_to_a_feat();
        let (feat, first) = (log[log.len() - 1].clone(), doers(&game, &log)[0].0);
        log.push(seats(2, 3));
        assert_eq!(doers(&game, &log), [(first, 1)]);
        log.push(Entry::Undone { count: 1, by: PlayerId(2) });
        assert_eq!(doers(&game, &log), []);
        log.push(feat);
        assert_eq!(doers(&game, &log), [(first + 2, 1)]);
    }

    #[test]
    fn a_log_counts_as_far_as_it_replays() {
        let (game, mut log) = up_to_a_feat();
        let whole = Credits::of(&game, &log);
        log.push(played("nonsense".into()));
        assert_eq!(Credits::of(&game, &log), whole);
    }
}
