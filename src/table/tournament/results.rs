//! Taking in how a tournament's matches ended.

use super::{Decision, Edition, EntrantId, Exit, Format, Ground, Pairing, Tournament};
use crate::games::{BySide, Outcome, Side};
use crate::table::{Cancellation, Ending, MatchId, Status, Surroundings, Table, Verdict};

/// What a tournament needs to know of a closed match.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub id: MatchId,
    pub status: Status,
    pub sequel: Option<MatchId>,
    pub goals: Option<BySide<u32>>,
}

impl Report {
    pub fn of(table: &Table) -> Report {
        Report { id: table.id, status: table.status, sequel: table.sequel, goals: table.goals() }
    }
}

impl Tournament {
    /// A match that the tournament no longer waits for changes nothing.
    pub fn hear(&mut self, Report { id, status, sequel, goals }: Report, world: &mut dyn Surroundings) {
        let goals = goals.filter(|_| self.counts_goals());
        let Some(pairing) = self.rounds.iter_mut().flatten().find(|pairing| pairing.live == Some(id)) else {
            return;
        };
        let Some(sides) = pairing.sides() else { return };
        pairing.live = None;
        let decision = match status {
            Status::Finished(Ending { outcome: Outcome::Won(side), verdict }) => {
                let ground = match verdict {
                    Verdict::NoShow => Ground::NoShow,
                    Verdict::Moderator => Ground::Ruling,
                    _ => Ground::Played,
                };
                pairing.absent.extend((ground == Ground::NoShow).then_some(sides[side.opponent()]));
                Decision::Won(sides[side], ground)
            }
            Status::Finished(_) if self.format != Format::Knockout => Decision::Drawn,
            Status::Finished(_) if pairing.is_replay => {
                Decision::Won(sides[Side::BOTH[world.roll(2) as usize]], Ground::Coin)
            }
            Status::Finished(_) => return pairing.is_replay = true,
            Status::Cancelled(Cancellation::Reset) => return pairing.live = sequel,
            Status::Cancelled(why @ (Cancellation::ChannelDeleted | Cancellation::BotRemoved)) => {
                return self.cancel(why);
            }
            Status::Cancelled(Cancellation::NobodyCame) => {
                pairing.absent.extend([sides.red, sides.blue]);
                Decision::Void
            }
            _ => Decision::Void,
        };
        pairing.decision = Some(decision);
        pairing.played = Some(id);
        pairing.goals = goals.filter(|_| pairing.absent.is_empty());
        for entrant in pairing.absent.clone() {
            if self.edition == Edition::First || self.has_missed_two_in_a_row(entrant) {
                self[entrant].exit.get_or_insert(Exit::NoShow);
            }
        }
    }

    /// Schema 1 did not store which match decided a pairing. It is the last that the two have played.
    pub fn recall(&mut self, closed: &[Table]) {
        let is_on = |table: &Table, side, entrant: EntrantId| {
            let user = self.entrants[entrant.0].user();
            table.starters().any(|(_, player)| player.side == side && player.user() == user)
        };
        for pairing in self.rounds.iter_mut().flatten().filter(|it| it.played.is_none() && it.live.is_none())
        {
            let Some(sides) = pairing.sides().filter(|_| pairing.has_begun()) else { continue };
            let is_theirs =
                |table: &&Table| Side::BOTH.into_iter().all(|side| is_on(table, side, sides[side]));
            let finished = closed.iter().filter(|table| table.status.outcome().is_some());
            pairing.played = finished.filter(is_theirs).map(|table| table.id).max();
        }
    }

    /// In the order of the rounds, which may overlap. A bye or a walkover neither counts nor breaks the row.
    pub(super) fn has_missed_two_in_a_row(&self, entrant: EntrantId) -> bool {
        let own: Vec<&Pairing> = self.pairings().filter(|it| it.has(entrant) && it.has_begun()).collect();
        own.windows(2).any(|two| two.iter().all(|pairing| pairing.absent.contains(&entrant)))
    }
}
