//! Hockey as the rest of the program sees any game.

use serde_json::Value;

use super::{Action, Event, Figure, Hockey, HouseRules, Length, Phase, Refusal, feats, formations};
use crate::games::{Awaiting, EventTraits, Game, Outcome, Seat, SetupError, Side};

impl Game for Hockey {
    const NAME: &'static str = "hockey";
    const OPTIONS: [&'static [&'static str]; 2] = [&["goals", "period"], HouseRules::OPTIONS];
    const SEAT_ORDER: &'static [u8] = &[4, 3, 2, 1, 0, 5];
    const FEATS: &'static [&'static str] = &["goals", "assists", "saves", "penalties"];
    const STANDING_ORDERS: &'static [&'static str] = &["intercept", "receive"];
    const STALL_LIMIT: u16 = 200;

    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View = Hockey;

    fn start(options: &Value, position: Option<&Value>) -> Result<Hockey, SetupError> {
        let Some(position) = position else {
            return Ok(Hockey::new(Length::from_options(options)?).under(HouseRules::from_options(options)?));
        };
        let mut game = Hockey::restore(options, position)?;
        if game.phase != Phase::Play {
            return Err(SetupError::Position("a start's phase must be \"play\"".to_owned()));
        }
        game.settle(&mut |_| {});
        Ok(game)
    }

    fn restore(options: &Value, position: &Value) -> Result<Hockey, SetupError> {
        Hockey::start(options, None)?.in_position(position).map_err(SetupError::Position)
    }

    fn options(&self) -> Value {
        let mut options = self.length.options();
        self.rules.add_to(&mut options);
        options.into()
    }

    fn position(&self) -> Value {
        self.to_position()
    }

    fn awaits(&self) -> Awaiting {
        match self.faceoff() {
            Some(faceoff) => faceoff.due().map_or(Awaiting::Chance, Awaiting::Side),
            None => self.decider().map_or(Awaiting::Nobody, |figure| Awaiting::Seat(figure.seat())),
        }
    }

    fn each_action(&self, mut visit: impl FnMut(Action)) {
        self.each_legal(&mut visit);
    }

    fn placeholder(&self) -> Option<String> {
        self.faceoff()?.due().map(|side| format!("place {side}"))
    }

    fn apply(&mut self, action: Action, tell: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        self.dispatch(action, tell)?;
        self.settle(tell);
        Ok(())
    }

    fn chance(&self, roll: &mut impl FnMut(u32) -> u32) -> Option<Action> {
        let faceoff = self.faceoff().filter(|faceoff| faceoff.due().is_none())?;
        let coin = || if roll(2) == 0 { Side::Red } else { Side::Blue };
        Some(Action::Toss(faceoff.awarded.unwrap_or_else(coin)))
    }

    /// H25.
    fn default_action(&self, seat: Seat) -> Option<Action> {
        if self.awaits() == Awaiting::Side(seat.side) {
            return formations(self).first().map(|&(_, placement)| placement);
        }
        let figure = self.decider().filter(|figure| figure.seat() == seat)?;
        match self.phase {
            Phase::Play => Some(Action::Hold),
            Phase::Pickup { .. } => Some(Action::Keep),
            Phase::Touch { .. } => Some(Action::Take),
            Phase::Caught { .. } => Some(Action::Freeze),
            Phase::Serve { .. } => self.servers(figure).next().map(Action::Serve),
            Phase::Faceoff(_) | Phase::Over(_) => None,
        }
    }

    fn view(&self, _seat: Option<Seat>) -> Hockey {
        *self
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    fn stage(&self) -> u64 {
        let step = match self.phase {
            Phase::Faceoff(faceoff) => u64::from(faceoff.placed.red) + u64::from(faceoff.placed.blue),
            Phase::Over(_) => 4,
            _ => 3,
        };
        u64::from(self.period) << 40 | u64::from(self.turns) << 8 | step
    }

    fn traits(event: &Event) -> EventTraits {
        event.traits()
    }

    fn feats(events: &[Event]) -> Vec<(usize, Seat, &'static str)> {
        feats::find(events)
    }

    fn is_aside(&self) -> bool {
        !matches!(self.phase, Phase::Play | Phase::Faceoff(_) | Phase::Over(_))
    }

    fn standing_answer(&self) -> Option<(&'static str, Action)> {
        let Phase::Touch { skater, .. } = self.phase else { return None };
        let own_pass = self.loose_puck()?.by.side() == skater.side();
        let order = if own_pass { "receive" } else { "intercept" };
        (!self.scores_if_let_through()).then_some((order, Action::Take))
    }

    fn upcoming(&self) -> Vec<Seat> {
        self.move_order().map(Figure::seat).collect()
    }

    /// The figure's point, and whom the action is aimed at or whose pass it answers.
    fn premise(&self, action: &Action) -> Option<String> {
        let figure = self.decider()?;
        let from = self.point_of(figure)?;
        let other = match *action {
            Action::Hold => return None,
            Action::Pass(dir) => self.receiver(figure, dir).map(|receiver| receiver.to_string()),
            Action::Check(dir, _) | Action::Foul(dir, _) => {
                from.ray(dir).find_map(|point| self.figure_at(point)).map(|opponent| opponent.to_string())
            }
            // The puck runs directly away from him, so its way depends on where the carrier stands.
            Action::Poke | Action::SkateAndPoke(..) => {
                self.point_of(self.carrier()?).map(|at| at.to_string())
            }
            Action::Take | Action::Let => self.loose_puck().map(|puck| puck.by.to_string()),
            _ => None,
        };
        Some(other.map_or(from.to_string(), |other| format!("{from} {other}")))
    }

    fn horn(&self) -> Option<Action> {
        self.may_sound_horn().ok().map(|()| Action::Horn)
    }

    fn goals(&self) -> Option<crate::games::BySide<u32>> {
        Some(self.score())
    }

    fn outcome_if_stalled(&self) -> Option<Outcome> {
        matches!(self.length, Length::Goals(_)).then(|| self.outcome_on_score())
    }
}
