//! Playing actions: people's, the computer's, and those that follow by themselves.

use super::recent_moves::RecentMove;
use super::time::Countdown;
use super::{
    Audience, Change, Decider, Dropped, Entry, How, Intent, PlayerId, Proposal, Refusal, UserId, Verdict,
};
use crate::games::{Awaiting, EventTraits, Seat};

impl Change<'_> {
    /// A person answers the decision that is theirs. A button names its `prompt`.
    pub fn act(&mut self, user: UserId, prompt: Option<u32>, action: &str) -> Result<(), Refusal> {
        let decider = self.table.decider(user, prompt)?;
        self.choose(decider, action)
    }

    /// The computer plays what it worked out at `prompt`, for as long as the decisions stay its own.
    pub fn computer_acts(&mut self, prompt: u32, actions: &[String]) -> Result<(), Refusal> {
        self.table.check_prompt(Some(prompt))?;
        for action in actions {
            let Some(decider) = self.table.awaited_computer() else { break };
            self.choose(decider, action)?;
            self.settle_game();
            if self.table.horn_is_due(self.now) {
                break;
            }
        }
        Ok(())
    }

    /// Takes back the user's last step of this turn.
    pub fn take_back(&mut self, user: UserId, prompt: Option<u32>) -> Result<(), Refusal> {
        self.table.check_live()?;
        let player = self.table.roster.player(user)?;
        self.table.check_prompt(prompt)?;
        let index = self.table.take_back_point(player).ok_or(Refusal::NothingToTakeBack)?;
        self.table.plans.retain(|plan| plan.player != player);
        let count = self.rewind(index);
        self.log(Entry::Undone { count, by: player });
        Ok(())
    }

    /// Marks the match as coached. Only someone whose decision is awaited gets a hint.
    pub fn use_hint(&mut self, user: UserId) -> Result<(), Refusal> {
        let decider = self.table.decider(user, None)?;
        if !self.table.settings.hints {
            return Err(Refusal::HintsOff);
        }
        let entry = Entry::Hint { player: decider.player };
        // The first hint makes the match unrated, which the other side should know.
        if std::mem::replace(&mut self.table.hints_used, true) {
            self.log(entry)
        } else {
            self.note(entry)
        }
        Ok(())
    }

    fn choose(&mut self, decider: Decider, action: &str) -> Result<(), Refusal> {
        let game = &self.table.game;
        let for_the_other_side = game.side_of(action).is_some_and(|side| side != decider.seat.side);
        if for_the_other_side || game.horn().as_deref() == Some(action) {
            return Err(Refusal::NotYourSeat);
        }
        self.step(action, Some(decider.player), How::Chosen)
    }

    pub(super) fn play_default(&mut self, decider: Decider) -> bool {
        let action = self.table.game.default_action(decider.seat);
        action.is_some_and(|action| self.step(&action, Some(decider.player), How::Default).is_ok())
    }

    /// The one place where an action is applied.
    pub(super) fn step(&mut self, action: &str, by: Option<PlayerId>, how: How) -> Result<(), Refusal> {
        let before = self.table.game;
        let events = self.table.game.play(action)?;
        let any = |has: fn(&EventTraits) -> bool| events.iter().any(has);
        let new_period = any(|event| event.ends_period).then_some(self.table.settings.period_time).flatten();

        self.log(Entry::Action { action: action.to_owned(), by, how });
        self.table.recent_moves.push(RecentMove {
            action: action.to_owned(),
            by,
            how,
            stage: before.stage(),
            aside: before.is_aside(),
            irreversible: any(|event| event.irreversible) || new_period.is_some(),
            quiet_turns: self.table.quiet_turns,
        });
        if let (Some(player), How::Chosen | How::Planned) = (by, how) {
            self.table.roster[player].timeouts_in_a_row = 0;
            self.table.roster[player].has_moved = true;
            self.note_activity();
        }
        if let Some(length) = new_period {
            self.table.clocks.period = Some(Countdown::stopped_at(length));
        }
        let turns = events.iter().filter(|event| event.ends_turn).count() as u16;
        self.table.quiet_turns = self.table.quiet_turns.saturating_add(turns);
        for seat in events.iter().filter_map(|event| event.audience) {
            self.tell_secret(seat);
        }
        if any(|event| event.highlight) {
            self.highlight();
        }
        if any(|event| event.upsets_plans) {
            self.drop_all_plans(Dropped::PlayChanged);
        }
        self.drop_forfeited_orders(&before);

        if self.table.game.stage() != before.stage() {
            self.begin_stage();
        }
        // The first of two simultaneous answers leaves the other's buttons good.
        if matches!(before.awaits(), Awaiting::Both(..)) {
            self.show()
        } else {
            self.next_prompt()
        }
        self.withdraw_outdated_offer();
        Ok(())
    }

    /// Tells a seat's holder its secret. A later holder is never told.
    fn tell_secret(&mut self, seat: Seat) {
        let known =
            self.table.secret_holders.iter().find(|(known, _)| *known == seat).map(|&(_, player)| player);
        let Some(player) = known.or(self.table.roster.holder(seat)) else { return };
        if known.is_none() {
            self.table.secret_holders.push((seat, player));
        }
        self.send_privately(player, Intent::Secret);
    }

    fn highlight(&mut self) {
        self.table.quiet_turns = 0;
        let intent = Intent::Highlight(Box::new(self.table.recent_moves.last_stages(2)));
        for (_, player) in std::mem::take(&mut self.table.secret_holders) {
            self.send_privately(player, intent.clone());
        }
        self.send(Audience::Room, intent);
    }

    pub(super) fn send_privately(&mut self, player: PlayerId, intent: Intent) {
        if self.table.roster[player].person().is_some() {
            self.send(Audience::Player(player), intent);
        }
    }

    /// An undo that was asked for before this action would now undo something else.
    fn withdraw_outdated_offer(&mut self) {
        self.table.offer.take_if(|offer| offer.proposal == Proposal::Undo);
    }

    /// Returns to before the recent move `index`, and counts the steps undone.
    pub(super) fn rewind(&mut self, index: usize) -> u32 {
        let (game, undone) = self.table.recent_moves.rewind(index);
        if game.stage() != self.table.game.stage() {
            self.begin_stage();
        }
        self.table.game = game;
        self.table.quiet_turns = undone.first().map_or(0, |step| step.quiet_turns);
        self.next_prompt();
        self.withdraw_outdated_offer();
        self.note_activity();
        undone.len() as u32
    }

    /// Plays on until a person or the computer must decide, or the match is over.
    pub(super) fn settle(&mut self) {
        loop {
            self.settle_game();
            let horn = self.table.game.horn().filter(|_| self.table.horn_is_due(self.now));
            if horn.is_none_or(|horn| self.step(&horn, None, How::Automatic).is_err())
                && !self.answer_for_someone()
            {
                return;
            }
        }
    }

    /// Lets chance speak, and ends a match that is over.
    fn settle_game(&mut self) {
        while self.table.check_running().is_ok() {
            let game = self.table.game;
            if let Some(outcome) = game.outcome() {
                self.conclude(outcome, Verdict::Played);
            } else if let Some(outcome) = game.stalled(self.table.quiet_turns) {
                self.conclude(outcome, Verdict::Stalled);
            } else {
                let chance = game.chance(&mut |sides| self.world.roll(sides));
                if chance.is_none_or(|action| self.step(&action, None, How::Automatic).is_err()) {
                    return;
                }
            }
        }
    }

    /// Answers one awaited decision from a queue, a standing order or a spent clock.
    fn answer_for_someone(&mut self) -> bool {
        self.table.deciders().into_iter().any(|decider| {
            self.follow_plan(decider)
                || self.follow_standing_order(decider)
                || (self.table.clocks.timed_out.contains(&decider.player) && self.play_default(decider))
        })
    }

    fn follow_standing_order(&mut self, decider: Decider) -> bool {
        let user = self.table.roster[decider.player].user();
        let (Some((order, action)), Some(user)) = (self.table.game.standing_answer(), user) else {
            return false;
        };
        self.world.preferences(user).has_standing_order(order)
            && self.step(&action, Some(decider.player), How::Standing).is_ok()
    }
}
