//! Whether a match moves ratings. That is settled as it starts, and no loser can change it afterwards.

use super::{Change, Entry, Player, PlayerId, Refusal, Status, Table, UserId, Verdict};
use crate::games::{Outcome, Side};

/// How often the same two opponents count in a day.
const RATED_MEETINGS_A_DAY: usize = 5;

/// Displays as the end of its message key, `summary-unrated-…`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Unrated {
    Computer,
    OwnSet,
    MetTooOften,
    /// This and the next are of matches that were told so before help came to cost only a win.
    Hints,
    Substitutes,
    NoShow,
    /// One side made no move of its own.
    Unplayed,
    HelpedWin,
}

impl Table {
    /// Those who were there at the start, leavers included. Only their ratings move.
    pub fn starters(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.roster.played().filter(|(_, player)| !player.is_latecomer)
    }

    /// Whether its result will count, provided that it is played and not won with help.
    pub fn started_rated(&self) -> bool {
        self.has_started() && self.why_never_rated().is_none()
    }

    fn why_never_rated(&self) -> Option<Unrated> {
        if self.starters().any(|(_, player)| player.level().is_some()) {
            Some(Unrated::Computer)
        } else if self.settings.own_set.is_some_and(|set| !set.is_rated) {
            Some(Unrated::OwnSet)
        } else if self.met_too_often {
            Some(Unrated::MetTooOften)
        } else if self.hints_used {
            Some(Unrated::Hints)
        } else {
            self.had_substitutes.then_some(Unrated::Substitutes)
        }
    }

    /// Whether each side has moved for itself.
    pub fn was_played(&self) -> bool {
        let has_moved = |side| self.starters().any(|(_, player)| player.side == side && player.has_moved);
        self.counts_unplayed || Side::BOTH.into_iter().all(has_moved)
    }

    /// Whether a side had a hint, or a player who was not there at the start.
    pub fn was_helped(&self, side: Side) -> bool {
        self.roster
            .played()
            .any(|(_, player)| player.side == side && (player.took_hint || player.is_latecomer))
    }

    /// Whether help would now cost a side the points for a win.
    pub fn help_would_cost(&self, side: Side) -> bool {
        self.status == Status::Running && self.started_rated() && !self.was_helped(side)
    }

    /// Whether its result bears on this person's rating or on their club, so that they must not rule on it.
    /// In an open match, that begins once each side has moved.
    pub fn is_at_stake_for(&self, user: UserId) -> bool {
        let is_their_clubs = self.club_side(user).is_some() && (self.was_played() || !self.status.is_open());
        is_their_clubs
            || (self.could_count() && self.starters().any(|(_, player)| player.user() == Some(user)))
    }

    /// Whether some result would move ratings, be it the present one or a corrected one.
    pub fn could_count(&self) -> bool {
        self.started_rated() && self.was_played()
    }

    /// Of a match that goes on: whether a result would count, but for a win with help.
    pub fn is_rated(&self) -> bool {
        self.why_unrated().is_none()
    }

    /// The result, if it moves ratings.
    pub fn rated_outcome(&self) -> Option<Outcome> {
        self.status.outcome().filter(|_| self.is_rated())
    }

    pub fn why_unrated(&self) -> Option<Unrated> {
        let ending = if let Status::Finished(ending) = self.status { Some(ending) } else { None };
        self.why_never_rated().or(match ending.map(|ending| (ending.verdict, ending.outcome)) {
            Some((Verdict::NoShow, _)) => Some(Unrated::NoShow),
            _ if !self.was_played() => Some(Unrated::Unplayed),
            Some((_, Outcome::Won(winner))) if self.was_helped(winner) => Some(Unrated::HelpedWin),
            _ => None,
        })
    }

    /// The most often that one of this match's players met one of their opponents in `others`.
    /// An erased opponent may have been any of them: erasing oneself must not start the count afresh.
    fn most_meetings(&self, user: UserId, side: Side, others: &[Table]) -> usize {
        let met = |other: &Table, opponent: UserId| {
            let own_side =
                other.starters().find(|(_, player)| player.user() == Some(user)).map(|(_, it)| it.side);
            other.starters().any(|(_, player)| {
                Some(player.side.opponent()) == own_side
                    && player.user().is_none_or(|known| known == opponent)
            })
        };
        let opponents = self.starters().filter(|(_, player)| player.side != side);
        let opponents = opponents.filter_map(|(_, player)| player.user());
        let meetings =
            |opponent| others.iter().filter(|other| other.id != self.id && met(other, opponent)).count();
        opponents.map(meetings).max().unwrap_or(0)
    }
}

impl Change<'_> {
    /// Only someone whose decision is awaited gets a hint.
    pub fn use_hint(&mut self, user: UserId) -> Result<(), Refusal> {
        let player = self.table.decider(user, None)?.player;
        if !self.table.settings.hints {
            return Err(Refusal::HintsOff);
        }
        // The other side hears of a player's first hint.
        if std::mem::replace(&mut self.table.roster[player].took_hint, true) {
            self.log(Entry::Hint { player })
        } else {
            self.note(Entry::Hint { player })
        }
        Ok(())
    }

    pub(super) fn settle_stakes(&mut self) {
        let table = &*self.table;
        let met_too_often = |(_, player): (PlayerId, &Player)| {
            player.user().is_some_and(|user| {
                let others = self.world.rated_today(user, table);
                table.most_meetings(user, player.side, &others) >= RATED_MEETINGS_A_DAY
            })
        };
        self.table.met_too_often = table.why_never_rated().is_none() && table.starters().any(met_too_often);
    }
}
