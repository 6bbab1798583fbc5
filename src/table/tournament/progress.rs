//! From one match to the next: taking in results, and finding what can be played now.

use super::{Decision, EntrantId, Exit, Format, Ground, Tournament, TournamentStatus, knockout};
use crate::games::{Outcome, Side};
use crate::table::{Cancellation, Ending, MatchId, Status, Surroundings, Verdict};

/// A match that should start now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub red: EntrantId,
    pub blue: EntrantId,
    round: usize,
    index: usize,
}

impl Tournament {
    /// Decides the pairings that need no match, and finishes a tournament with none left.
    /// Each fixture must then be given its match with [`Tournament::begin`].
    pub fn advance(&mut self) -> Vec<Fixture> {
        if !matches!(self.status, TournamentStatus::Running | TournamentStatus::Finished) {
            return Vec::new();
        }
        let playing = self.pairings().filter(|pairing| pairing.live.is_some());
        // A round robin waits for no round to end, but each entrant plays one match at a time, in order.
        let mut busy: Vec<EntrantId> = playing.flat_map(|pairing| pairing.entrants).flatten().collect();
        let mut fixtures = Vec::new();
        let is_knockout = self.format == Format::Knockout;
        for round in 0..self.rounds.len() {
            for index in 0..self.rounds[round].len() {
                let ready = !is_knockout || knockout::feed(&mut self.rounds, round, index);
                let pairing = &self.rounds[round][index];
                if !ready || pairing.live.is_some() || pairing.decision.is_some() {
                    continue;
                }
                let able = pairing.entrants.map(|entrant| entrant.filter(|&id| self[id].can_play()));
                if let (Some([red, blue]), [Some(_), Some(_)]) = (pairing.sides(), able) {
                    if is_knockout || !(busy.contains(&red) || busy.contains(&blue)) {
                        fixtures.push(Fixture { red, blue, round, index });
                    }
                    busy.extend([red, blue]);
                } else {
                    let walkover = able[0].or(able[1]).map(|winner| Decision::Won(winner, Ground::Walkover));
                    self.rounds[round][index].decision = Some(walkover.unwrap_or(Decision::Unplayed));
                }
            }
        }
        let is_over = self.pairings().all(|pairing| pairing.decision.is_some());
        self.status = if is_over { TournamentStatus::Finished } else { TournamentStatus::Running };
        fixtures
    }

    pub fn begin(&mut self, fixture: Fixture, id: MatchId) {
        self.rounds[fixture.round][fixture.index].live = Some(id);
    }

    /// Takes in how a match ended. One that the tournament no longer waits for changes nothing.
    pub fn hear(
        &mut self,
        id: MatchId,
        status: Status,
        sequel: Option<MatchId>,
        world: &mut dyn Surroundings,
    ) {
        let Some(pairing) = self.rounds.iter_mut().flatten().find(|pairing| pairing.live == Some(id)) else {
            return;
        };
        let Some([red, blue]) = pairing.sides() else { return };
        let playing = |side| if side == Side::Red { red } else { blue };
        let mut absent = Vec::new();
        pairing.live = None;
        pairing.decision = match status {
            Status::Finished(Ending { outcome: Outcome::Won(side), verdict }) => {
                let ground = match verdict {
                    Verdict::NoShow => Ground::NoShow,
                    Verdict::Moderator => Ground::Ruling,
                    _ => Ground::Played,
                };
                absent.extend((ground == Ground::NoShow).then(|| playing(side.opponent())));
                Some(Decision::Won(playing(side), ground))
            }
            Status::Finished(_) if self.format == Format::RoundRobin => Some(Decision::Drawn),
            Status::Finished(_) if pairing.is_replay => {
                Some(Decision::Won([red, blue][world.roll(2) as usize], Ground::Coin))
            }
            Status::Finished(_) => {
                pairing.is_replay = true;
                None
            }
            Status::Cancelled(Cancellation::Reset) => {
                pairing.live = sequel;
                None
            }
            Status::Cancelled(why @ (Cancellation::ChannelDeleted | Cancellation::BotRemoved)) => {
                return self.cancel(why);
            }
            Status::Cancelled(Cancellation::NobodyCame) => {
                absent.extend([red, blue]);
                Some(Decision::Void)
            }
            _ => Some(Decision::Void),
        };
        for entrant in absent {
            self[entrant].exit.get_or_insert(Exit::NoShow);
        }
    }

    pub fn cancel(&mut self, why: Cancellation) {
        if self.status.is_open() {
            self.status = TournamentStatus::Cancelled(why);
            self.rounds.iter_mut().flatten().for_each(|pairing| pairing.live = None);
        }
    }
}
