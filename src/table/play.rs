//! Playing actions: people's, the computer's, and those that follow by themselves.

use super::recent_moves::RecentMove;
use super::time::Countdown;
use super::{Audience, Change, Decider, Dropped, Entry, How, Intent, PlayerId, Refusal, UserId, Verdict};
use crate::games::{AnyGame, Awaiting, EventTraits, Seat};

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
        let count = self.rewind(index)?;
        self.drop_orders(Dropped::Undone, |plan, _| plan.player == player);
        self.outdate_offer(Some(player), How::Chosen);
        self.log(Entry::Undone { count, by: player });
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
        let before = self.table.game.clone();
        let events = self.table.game.play(action)?;
        let any = |has: fn(&EventTraits) -> bool| events.iter().any(has);
        let new_period = any(|event| event.ends_period).then_some(self.table.settings.period_time).flatten();

        self.log(Entry::Action { action: action.to_owned(), by, how });
        let recent = RecentMove {
            action: action.to_owned(),
            by,
            how,
            stage: before.stage(),
            aside: before.is_aside(),
            irreversible: any(|event| event.irreversible) || new_period.is_some(),
            unseen: self.table.recent_moves.is_unseen,
            quiet_turns: self.table.quiet_turns,
        };
        self.remember(recent, before.clone());
        if let Some(player) = by {
            self.credit_step(player, how, &before);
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
            self.drop_orders(Dropped::PlayChanged, |_, _| true);
        }
        self.drop_bygone_orders(&before, by);

        if self.table.game.stage() != before.stage() {
            self.begin_stage();
        }
        // The first of two simultaneous answers leaves the other's buttons good.
        if matches!(before.awaits(), Awaiting::Both(..)) {
            self.show()
        } else {
            self.next_prompt()
        }
        self.outdate_offer(by, how);
        Ok(())
    }

    /// Keeps account of a player who has just made a step from `before`.
    fn credit_step(&mut self, player: PlayerId, how: How, before: &AnyGame) {
        let table = &mut *self.table;
        let is_next_stage = table.game.stage() != before.stage();
        let has_a_move =
            |game: &AnyGame| game.upcoming().iter().any(|&seat| table.roster.holder(seat) == Some(player));
        if has_a_move(before) && (is_next_stage || !has_a_move(&table.game)) {
            table.roster[player].plan_ended_at = table.prompt;
        }
        if matches!(how, How::Chosen | How::Planned) {
            table.roster[player].timeouts_in_a_row = 0;
            table.roster[player].has_moved = true;
            if is_next_stage || !table.awaits_only(table.roster[player].side) {
                self.note_activity();
            }
        } else if how == How::Standing && is_next_stage {
            self.note_activity();
        }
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

    /// A hand shows its deadline, which is another after an interruption.
    pub(super) fn resend_secrets(&mut self) {
        for player in self.table.awaited_people() {
            if self.table.secret_seat(player).is_some() {
                self.send_privately(player, Intent::Secret);
            }
        }
    }

    fn highlight(&mut self) {
        self.table.quiet_turns = 0;
        let intent = Intent::Highlight(Box::new(self.table.recent_moves.last_stages(2)));
        for (_, player) in std::mem::take(&mut self.table.secret_holders) {
            self.send_privately(player, intent.clone());
        }
        // In a DM, the hand has just become the reveal.
        if !self.table.venue.is_direct {
            self.send(Audience::Room, intent);
        }
    }

    pub(super) fn send_privately(&mut self, player: PlayerId, intent: Intent) {
        if self.table.roster[player].person().is_some() {
            self.send(Audience::Player(player), intent);
        }
    }

    /// Returns to before the recent move `index`, and counts the steps undone.
    pub(super) fn rewind(&mut self, index: usize) -> Result<u32, Refusal> {
        let (game, undone) = self.forget_from(index)?;
        if game.stage() != self.table.game.stage() {
            self.begin_stage();
        }
        self.table.game = game;
        self.table.quiet_turns = undone.first().map_or(0, |step| step.quiet_turns);
        self.next_prompt();
        Ok(undone.len() as u32)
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
            let game = self.table.game.clone();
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
                || (self.table.clocks.allowance.timed_out.contains(&decider.player)
                    && self.play_default(decider))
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
