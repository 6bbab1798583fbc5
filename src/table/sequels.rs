//! Seating the match that follows another: a rematch, or a moderator's reset.

use super::{Change, MatchId, Person, Player, PlayerId, Presence, Refusal, Status, Table, UserId, Who};
use crate::games::{BySide, Side};

impl Table {
    /// Who a rematch is for: those who finished the match, and leavers whose place nobody took.
    fn rematch_players(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        // Schema 1 says only that some side had one.
        let is_new = |player: &Player| player.is_latecomer || self.had_substitutes;
        let has_substitute =
            move |side| self.roster.seated().any(|(_, player)| player.side == side && is_new(player));
        self.roster.played().filter(move |(_, player)| match player.presence {
            _ if player.who == Who::Erased => false,
            Presence::Left => !player.is_latecomer && !has_substitute(player.side),
            Presence::Seated | Presence::Outside => true,
        })
    }

    /// The side that this person would have in a rematch.
    pub fn rematch_side(&self, user: UserId) -> Result<Side, Refusal> {
        if self.clubs.is_some() {
            return Err(Refusal::ClubMatch);
        }
        let player = self.rematch_players().find(|(_, player)| player.user() == Some(user));
        player.map(|(_, player)| player.side.opponent()).ok_or(Refusal::NotPlaying)
    }
}

impl Change<'_> {
    /// Seats the players of `earlier` on the other sides, in their order, so that each team keeps its
    /// captain. Everyone but `asker` must accept.
    pub fn seat_rematch(&mut self, earlier: &Table, asker: &Person) -> Result<(), Refusal> {
        earlier.rematch_side(asker.user)?;
        // With no opponent left to invite, it is a lobby that is open to anyone.
        let has_players = |side| earlier.rematch_players().any(|(_, player)| player.side == side);
        let is_lobby = !Side::BOTH.into_iter().all(has_players);
        for (_, player) in earlier.rematch_players() {
            let (who, presence) = match &player.who {
                Who::Person(person) if person.user == asker.user => {
                    (Who::Person(asker.clone()), Presence::Seated)
                }
                Who::Person(_) if is_lobby => continue,
                Who::Person(_) => (player.who.clone(), Presence::Outside),
                computer => (computer.clone(), Presence::Seated),
            };
            self.table.roster.players.push(Player::new(who, player.side.opponent(), presence));
        }
        self.show();
        if self.table.roster.all().any(|(_, player)| player.presence == Presence::Outside) {
            self.table.status = Status::Challenge;
        } else if !is_lobby {
            self.begin()?;
        }
        Ok(())
    }

    /// Starts afresh with the players and seats of `earlier`.
    pub fn seat_again(&mut self, earlier: &Table) -> Result<(), Refusal> {
        self.table.roster = earlier.roster.clone();
        self.table.tournament = earlier.tournament;
        for player in &mut self.table.roster.players {
            let presence =
                if player.presence == Presence::Left { Presence::Outside } else { player.presence };
            *player = Player::new(player.who.clone(), player.side, presence);
        }
        if let Some(clubs) = &earlier.clubs {
            self.table.clubs = Some(clubs.clone());
            if !earlier.has_started() || earlier.roster.vacant_side().is_some() {
                let length = earlier.clocks.gathering.map(|gathering| gathering.length);
                self.gather(*clubs.clone(), length.unwrap_or(earlier.settings.usual_gathering_time()));
            }
        }
        if !earlier.has_started() {
            self.table.status = earlier.status;
            self.show();
            return Ok(());
        }
        if earlier.roster.vacant_side().is_some() {
            self.table.roster.players.retain(|player| player.presence == Presence::Seated);
            self.table.roster.lineup = BySide::default();
            self.show();
            return Ok(());
        }
        self.begin()?;
        // It takes the place of `earlier` among the day's meetings.
        self.table.met_too_often &= !earlier.started_rated();
        self.reseat(earlier.roster.lineup.clone());
        Ok(())
    }

    pub fn link_sequel(&mut self, sequel: MatchId) {
        self.table.sequel = Some(sequel);
    }
}
