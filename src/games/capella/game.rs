//! Alpha Capella as a [`Game`].

use serde_json::{Value, json};

use super::setup::{Setup, read_options, read_position, write_options};
use super::{Action, Capella, Event, Phase, Piece, Refusal, View};
use crate::games::{Awaiting, EventTraits, Game, Outcome, Seat, SetupError, Side};

impl Game for Capella {
    const NAME: &'static str = "capella";
    const OPTIONS: [&'static [&'static str]; 2] = [&["map"], &["deck"]];
    const SEAT_ORDER: &'static [u8] = &[0, 1];
    const FEATS: &'static [&'static str] = &["captures", "battles-won"];

    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    fn start(options: &Value, position: Option<&Value>) -> Result<Capella, SetupError> {
        match position {
            Some(position) => Capella::restore(options, position),
            None => read_options(options),
        }
    }

    fn restore(options: &Value, position: &Value) -> Result<Capella, SetupError> {
        read_position(read_options(options)?, position).map_err(SetupError::Position)
    }

    fn options(&self) -> Value {
        write_options(self)
    }

    fn position(&self) -> Value {
        json!(Setup::of(self))
    }

    fn awaits(&self) -> Awaiting {
        match (self.phase, self.fighters()) {
            (Phase::Toss, _) => Awaiting::Chance,
            (Phase::Battle(hands), _) if hands.deal_due().is_some() => Awaiting::Chance,
            (Phase::Battle(hands), Some(fighters)) => {
                let [red, blue] = Side::BOTH.map(|side| fighters.of(side).seat());
                match Side::BOTH.map(|side| hands.played(side)) {
                    [None, None] => Awaiting::Both(red, blue),
                    [None, Some(_)] => Awaiting::Seat(red),
                    [Some(_), _] => Awaiting::Seat(blue),
                }
            }
            _ => self.decider().map(Piece::seat).map_or(Awaiting::Nobody, Awaiting::Seat),
        }
    }

    fn each_action(&self, mut visit: impl FnMut(Action)) {
        match self.phase {
            Phase::Toss => Side::BOTH.into_iter().map(Action::First).for_each(visit),
            Phase::Battle(hands) => {
                for Seat { side, .. } in self.awaits().seats() {
                    let cards = hands[side].into_iter().flat_map(|hand| hand.choices());
                    cards.for_each(|card| visit(Action::Play(side, card)));
                }
            }
            _ => self.destinations().into_iter().for_each(|to| visit(to.action)),
        }
    }

    fn placeholder(&self) -> Option<String> {
        let Phase::Battle(hands) = self.phase else { return None };
        Some(format!("deal {}", hands.deal_due()?))
    }

    fn apply(&mut self, action: Action, tell: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        self.play(action, tell)
    }

    fn chance(&self, roll: &mut impl FnMut(u32) -> u32) -> Option<Action> {
        match self.phase {
            Phase::Toss => Some(Action::First(if roll(2) == 0 { Side::Red } else { Side::Blue })),
            Phase::Battle(hands) => {
                let side = hands.deal_due()?;
                let mut cards = std::array::from_fn(|_| self.deck.draw(roll));
                cards.sort();
                Some(Action::Deal(side, cards))
            }
            _ => None,
        }
    }

    fn default_action(&self, seat: Seat) -> Option<Action> {
        let awaited = self.awaits().seats().find(|awaited| awaited.side == seat.side)?;
        self.view(Some(awaited)).harmless_action(awaited.side)
    }

    fn view(&self, seat: Option<Seat>) -> View {
        View::of(self, seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Won(side) => Some(Outcome::Won(side)),
            Phase::Draw => Some(Outcome::Draw),
            _ => None,
        }
    }

    fn stage(&self) -> u64 {
        let within_turn = match self.phase {
            Phase::Toss => 0,
            Phase::Move | Phase::Won(_) | Phase::Draw => 1,
            Phase::Battle(_) => 2,
            Phase::Push(_) => 3,
            Phase::Retreat(piece) if Some(piece) == self.active() => 4,
            Phase::Retreat(_) => 5,
        };
        u64::from(self.turns) * 6 + within_turn
    }

    fn traits(event: &Event) -> EventTraits {
        event.traits()
    }

    fn feats(events: &[Event]) -> Vec<(usize, Seat, &'static str)> {
        let numbered = events.iter().enumerate();
        numbered.filter_map(|(index, event)| event.feat().map(|(seat, name)| (index, seat, name))).collect()
    }

    fn without_secrets(actions: &[Action]) -> Vec<Action> {
        super::secrecy::hide_unplayed_cards(actions)
    }

    fn side_of(action: &Action) -> Option<Side> {
        match action {
            Action::Play(side, _) => Some(*side),
            _ => None,
        }
    }
}
