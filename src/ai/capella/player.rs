//! The three levels, the hint and the winning chances.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::cards::Stakes;
use super::judge::{Depth, Judge};
use super::lookahead::{Evaluator, Lookahead};
use super::turn_order::TurnOrder;
use super::{Motive, Reason, easy};
use crate::ai::{Level, Strategy};
use crate::games::capella::{Action, Capella, Card, CardId, Deck, Destination, Hand, Phase, View};
use crate::games::{Seat, Side};

/// Normal misjudges each cell by up to this value, so small errors are common and large ones rare.
const NORMAL_NOISE: f32 = 0.6;
/// Enough to vary the choice among equal cells, and too little to prefer a worse one.
const HARD_NOISE: f32 = 1e-5;

impl Strategy for Capella {
    type Reason = Reason;

    fn choose(view: &View, seat: Seat, level: Level, rng: &mut ChaCha8Rng) -> Action {
        match (level, view.hand()) {
            (Level::Easy, Some(hand)) => Action::Play(seat.side, easy::card(&view.deck, hand, rng)),
            (Level::Easy, None) => easy::destination(view, rng).map_or(out_of_turn(seat), |to| to.action),
            (Level::Normal, Some(hand)) => Action::Play(seat.side, strongest_card(&view.deck, hand)),
            (Level::Normal, None) => {
                let best = best_destination(&Judge::of(view, Depth::Shallow), view, NORMAL_NOISE, rng);
                best.map_or(out_of_turn(seat), |(to, _)| to.action)
            }
            (Level::Hard, _) => best_action(&Judge::of(view, Depth::Deep), view, seat, rng),
        }
    }

    fn hint(view: &View, seat: Seat, rng: &mut ChaCha8Rng) -> (Action, Reason) {
        let search = &Judge::of(view, Depth::Deep);
        if let Some((hand, stakes)) = view.hand().zip(stakes(search, view, seat.side)) {
            let card = search.battles().pick(stakes, hand, rng);
            return (Action::Play(seat.side, card), Reason::for_card(search.battles(), card, stakes));
        }
        match best_destination(search, view, HARD_NOISE, rng) {
            Some((to, value)) => (to.action, Reason::new(Motive::of(view, &to), value)),
            None => (out_of_turn(seat), Reason::new(Motive::OnlyChoice, 0.0)),
        }
    }

    fn why_better(view: &View, seat: Seat, better: Action, _: Action) -> Reason {
        let search = &Judge::of(view, Depth::Deep);
        let to = view.destinations().into_iter().find(|to| to.action == better);
        let Some((to, order)) = to.zip(TurnOrder::of(view)) else {
            return Reason::new(Motive::OnlyChoice, 0.0);
        };
        let turn = Lookahead { evaluator: search, order };
        Reason::new(Motive::of(view, &to), turn.sign(seat.side) * turn.value_of_going(view, to.cell))
    }

    fn red_chances(view: &View) -> f32 {
        let value = match (view.phase, TurnOrder::of(view)) {
            (Phase::Won(Side::Red), _) => 1.0,
            (Phase::Won(Side::Blue), _) => -1.0,
            (Phase::Draw, _) | (_, None) => 0.0,
            (_, Some(order)) => {
                let turn = Lookahead { evaluator: &Judge::of(view, Depth::Quick), order };
                turn.sign(Side::Red) * turn.value(view)
            }
        };
        ((1.0 + value) / 2.0).clamp(0.0, 1.0)
    }
}

/// Best play, as far as the evaluator is right.
pub fn best_action(evaluator: &impl Evaluator, view: &View, seat: Seat, rng: &mut ChaCha8Rng) -> Action {
    match view.hand().zip(stakes(evaluator, view, seat.side)) {
        Some((hand, stakes)) => Action::Play(seat.side, evaluator.battles().pick(stakes, hand, rng)),
        None => {
            best_destination(evaluator, view, HARD_NOISE, rng).map_or(out_of_turn(seat), |(to, _)| to.action)
        }
    }
}

/// The answer when asked for a seat that is not awaited: one that the rules refuse, not a panic.
fn out_of_turn(seat: Seat) -> Action {
    Action::First(seat.side)
}

/// What the side's fighter stands to gain in the battle under way.
fn stakes(evaluator: &impl Evaluator, view: &View, side: Side) -> Option<Stakes> {
    let fighters = view.fighters().filter(|_| matches!(view.phase, Phase::Battle(_)))?;
    let stakes =
        Lookahead { evaluator, order: TurnOrder::of(view)? }.stakes(&view.board.borrowed(), fighters);
    Some(if side == fighters.attacker.side() { stakes } else { stakes.opposed() })
}

/// The cell that looks best to the decider, with its true value.
fn best_destination(
    evaluator: &impl Evaluator,
    view: &View,
    noise: f32,
    rng: &mut ChaCha8Rng,
) -> Option<(Destination, f32)> {
    let destinations = view.destinations();
    if let Some(&winning) = destinations.iter().find(|to| to.wins) {
        return Some((winning, 1.0));
    }
    let turn = Lookahead { evaluator, order: TurnOrder::of(view)? };
    let sign = turn.sign(view.decider()?.side());
    let judged = destinations.into_iter().map(|to| {
        let value = sign * turn.value_of_going(view, to.cell);
        (to, value, value + noise * rng.random::<f32>())
    });
    judged.max_by(|one, other| one.2.total_cmp(&other.2)).map(|(to, value, _)| (to, value))
}

/// The card that does best against one drawn from the deck, whatever is at stake.
fn strongest_card(deck: &Deck, hand: Hand) -> CardId {
    let strength = |card: CardId| {
        let gain = |reply: &Card| f32::from(reply.weight) * Stakes::PLAIN.of(deck[card].against(reply));
        deck.cards().iter().map(gain).sum::<f32>()
    };
    hand.choices().max_by(|&one, &other| strength(one).total_cmp(&strength(other))).unwrap_or(hand.cards[0])
}
