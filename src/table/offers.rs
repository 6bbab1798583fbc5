//! What needs someone's consent: a draw, an undo, a pause, or a latecomer's place.

use serde::{Deserialize, Serialize};

use super::{Change, Dropped, Entry, How, PlayerId, Refusal, Span, Table, Time, UserId, Verdict};
use crate::games::Outcome;

/// The least time for which an offer stands; in slow matches it stands for a turn.
const OFFER_LIFE: Span = Span::minutes(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Proposal {
    Draw,
    Undo,
    Pause,
    Join,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// Tells this offer's buttons from those of earlier ones.
    pub number: u32,
    pub proposal: Proposal,
    pub by: PlayerId,
    pub expires: Time,
}

impl Table {
    /// The captain who answers. People decide who joins, also on the computer's side.
    pub fn judge_of(&self, offer: &Offer) -> Option<PlayerId> {
        let side = self.roster[offer.by].side;
        let own = self.roster.captain(side).filter(|&captain| self.roster[captain].person().is_some());
        own.filter(|_| offer.proposal == Proposal::Join).or(self.roster.captain(side.opponent()))
    }
}

impl Change<'_> {
    /// A captain proposes a draw, an undo or a pause. Two sides that propose the same thing agree.
    pub fn propose(&mut self, user: UserId, proposal: Proposal) -> Result<(), Refusal> {
        match self.table.check_live() {
            Err(Refusal::Paused | Refusal::PausedByModerator) if proposal != Proposal::Pause => {}
            live => live?,
        }
        let captain = self.captain(user)?;
        let same = |offer: &Offer| offer.proposal == proposal && self.table.judge_of(offer) == Some(captain);
        if let Some(offer) = self.table.offer.filter(same) {
            return self.answer(user, offer.number, true);
        }
        if proposal == Proposal::Undo {
            self.table.undo_point(self.table.roster[captain].side).ok_or(Refusal::NothingToUndo)?;
        }
        self.open_offer(captain, proposal)
    }

    pub(super) fn open_offer(&mut self, by: PlayerId, proposal: Proposal) -> Result<(), Refusal> {
        let expires = self.now + OFFER_LIFE.max(self.table.settings.turn_time.unwrap_or_default());
        let offer = Offer { number: self.table.dispatches, proposal, by, expires };
        let judge = self.table.judge_of(&offer).ok_or(Refusal::NoSeatOpen)?;
        if self.table.roster[judge].level().is_some() {
            // The computer is patient and forgiving, but plays for a win.
            return match proposal {
                Proposal::Draw => Err(Refusal::ComputerPlaysOn),
                Proposal::Undo if self.table.started_rated() => Err(Refusal::NoFreeUndo),
                _ => self.grant(offer),
            };
        }
        // A stranger's request to join never keeps the players from their own offers.
        if self.table.offer.is_some_and(|open| open.proposal != Proposal::Join || proposal == Proposal::Join)
        {
            return Err(Refusal::OfferOpen);
        }
        let asker = &mut self.table.roster[by];
        if asker.proposed.contains(&proposal) {
            return Err(Refusal::AskedAlready);
        }
        if proposal == Proposal::Join && asker.was_turned_away {
            return Err(Refusal::TurnedAway);
        }
        asker.proposed.push(proposal);
        self.let_offer_lapse();
        self.table.offer = Some(offer);
        Ok(())
    }

    /// Ends the open offer, if there is one, and tells whoever made it.
    pub(super) fn let_offer_lapse(&mut self) {
        if let Some(Offer { proposal, by, .. }) = self.table.offer.take() {
            self.note(Entry::Lapsed { proposal, asker: by });
        }
    }

    /// After a step, an undo would undo something else. A captain who plays on has answered a draw.
    pub(super) fn outdate_offer(&mut self, mover: Option<PlayerId>, how: How) {
        let Some(offer) = self.table.offer else { return };
        let judge = mover.filter(|&mover| self.table.judge_of(&offer) == Some(mover));
        let is_outdated = match offer.proposal {
            Proposal::Undo => true,
            Proposal::Draw => judge.is_some() && how != How::Standing,
            Proposal::Pause | Proposal::Join => false,
        };
        match judge.filter(|judge| how != How::Default && self.before.awaited.contains(judge)) {
            _ if !is_outdated => {}
            Some(judge) => self.turn_down(offer, judge),
            None => self.let_offer_lapse(),
        }
    }

    fn turn_down(&mut self, Offer { proposal, by: asker, .. }: Offer, judge: PlayerId) {
        self.table.offer = None;
        self.table.roster[asker].was_turned_away |= proposal == Proposal::Join;
        self.note(Entry::Declined { proposal, by: judge, asker: Some(asker) });
    }

    /// The judge agrees or declines. Whoever made the offer may withdraw it by declining.
    pub fn answer(&mut self, user: UserId, number: u32, agrees: bool) -> Result<(), Refusal> {
        self.table.check_running()?;
        let offer =
            self.table.offer.take().filter(|offer| offer.number == number).ok_or(Refusal::OfferGone)?;
        let player = self.table.roster.find(user).ok_or(Refusal::NotYourOffer)?;
        if player == offer.by && !agrees {
            Ok(())
        } else if self.table.judge_of(&offer) != Some(player) {
            Err(Refusal::NotYourOffer)
        } else if agrees {
            self.grant(offer)
        } else {
            self.turn_down(offer, player);
            Ok(())
        }
    }

    fn grant(&mut self, offer: Offer) -> Result<(), Refusal> {
        let side = self.table.roster[offer.by].side;
        self.table.roster[offer.by].proposed.retain(|&proposal| proposal != offer.proposal);
        match offer.proposal {
            Proposal::Draw => self.conclude(Outcome::Draw, Verdict::Agreed),
            Proposal::Undo => {
                let index = self.table.undo_point(side).ok_or(Refusal::NothingToUndo)?;
                let count = self.rewind(index)?;
                self.drop_orders(Dropped::Undone, |_, _| true);
                self.begin_stage();
                self.note_activity();
                self.note(Entry::Undone { count, by: offer.by });
            }
            Proposal::Pause => {
                self.table.paused = true;
                self.note_activity();
                self.note(Entry::Paused);
            }
            Proposal::Join if !self.table.has_room(side) => return Err(Refusal::SideFull(side)),
            Proposal::Join => self.seat_latecomer(offer.by),
        }
        Ok(())
    }

    /// Any player ends a pause, so that nobody can be held in one.
    pub fn resume(&mut self, user: UserId) -> Result<(), Refusal> {
        self.table.check_running()?;
        let by = self.table.roster.player(user)?;
        if !self.table.paused {
            return Err(Refusal::NotPaused);
        }
        if self.table.paused_by_moderator {
            return Err(Refusal::PausedByModerator);
        }
        self.end_pause(Entry::Resumed { by });
        Ok(())
    }

    /// A moderator's pause, which also takes the place of the players' own.
    pub fn suspend(&mut self) -> Result<(), Refusal> {
        self.table.check_running()?;
        if std::mem::replace(&mut self.table.paused_by_moderator, true) {
            return Err(Refusal::PausedByModerator);
        }
        self.table.paused = true;
        self.table.offer.take_if(|offer| offer.proposal == Proposal::Pause);
        self.note_activity();
        self.log(Entry::Suspended);
        self.show();
        Ok(())
    }

    /// A moderator ends a pause of either kind.
    pub fn end_suspension(&mut self) -> Result<(), Refusal> {
        self.table.check_running()?;
        if !self.table.paused {
            return Err(Refusal::NotPaused);
        }
        self.end_pause(Entry::SuspensionEnded);
        Ok(())
    }

    pub(super) fn end_pause(&mut self, how: Entry) {
        self.table.paused = false;
        self.table.paused_by_moderator = false;
        self.note_activity();
        // A new board, since an edit would not tell whoever is next. The clocks keep what they had.
        self.before.new_stage = true;
        self.note(how);
    }
}
