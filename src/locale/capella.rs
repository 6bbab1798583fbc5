//! Alpha Capella in words: names, cards, commentary and refusals.

mod board;
mod hint;
#[cfg(test)]
mod tests;
mod wording;

pub use board::{board_alt, board_text, destination};
pub use hint::reason;

use super::text::inert;
use super::{Lang, t};
use crate::games::capella::{
    BuiltInMap, Card, Deck, Event, Fighters, Hand, Kind, Map, Piece, Refusal, Reveal,
};
use crate::games::{BySide, Side};

/// "Red 1".
pub fn piece(lang: Lang, piece: Piece) -> String {
    t!(lang, "capella-piece", side = piece.side(), number = piece.number())
}

/// "Exilon" or "Liridan".
pub fn fleet(lang: Lang, side: Side) -> String {
    t!(lang, "capella-fleet", side)
}

pub fn map_name(lang: Lang, map: &Map) -> String {
    t!(lang, &format!("capella-map-{}", map.built_in.map_or("own", BuiltInMap::id)))
}

pub fn kind(lang: Lang, kind: Kind) -> String {
    t!(lang, "capella-kind", kind)
}

pub fn card_name(lang: Lang, card: Card) -> String {
    card.own_name.map_or_else(|| t!(lang, &format!("capella-card-{}", card.id)), |name| inert(&name))
}

/// "4, but 0 against a maneuver".
pub fn card_rule(lang: Lang, card: Card) -> String {
    match card.trigger {
        Some((kind, lower)) => t!(lang, "capella-rule-trigger", value = card.value, lower, kind),
        None => t!(lang, "capella-rule-plain", value = card.value),
    }
}

/// Its name, its kind and its rule.
pub fn card_line(lang: Lang, card: Card) -> String {
    t!(lang, "capella-hand-card", card, kind = card.kind, rule = card_rule(lang, card))
}

/// A heading for each kind and a line for each card, in the order of the deck's picture.
pub fn deck(lang: Lang, deck: &Deck) -> Vec<String> {
    let mut lines = Vec::new();
    for kin in deck.by_kind().chunk_by(|one, other| one.kind == other.kind) {
        lines.push(format!("**{}**", kind(lang, kin[0].kind)));
        let line = |&card: &Card| {
            t!(lang, "learn-card", card, rule = card_rule(lang, card), percent = deck.percent(&card))
        };
        lines.extend(kin.iter().map(line));
    }
    lines
}

/// A line for each card, then the pick. Only for the hand's holder.
pub fn hand_alt(lang: Lang, hand: &Hand, deck: &Deck) -> String {
    let mut lines = vec![t!(lang, "capella-hand-title")];
    lines.extend(hand.cards.map(|id| card_line(lang, deck[id])));
    lines.extend(hand.played.map(|id| t!(lang, "capella-hand-played", card = deck[id])));
    lines.join("\n")
}

/// One sentence of public commentary; `None` for what is secret or dull.
pub fn event(lang: Lang, event: &Event) -> Option<String> {
    Some(match *event {
        Event::Dealt { .. } | Event::Played { .. } | Event::TurnEnded => return None,
        Event::Tossed { first } => t!(lang, "capella-event-tossed", side = first),
        Event::Moved { piece, from, to } => t!(lang, "capella-event-moved", piece, from, to),
        Event::FlagCaptured { owner, by, cell } => {
            t!(lang, "capella-event-captured", owner, piece = by, cell)
        }
        Event::FlagDropped { owner, by, cell } => t!(lang, "capella-event-dropped", owner, piece = by, cell),
        Event::FlagSentHome { owner } => t!(lang, "capella-event-sent-home", owner),
        Event::BattleBegun { fighters: Fighters { attacker, defender }, cell } => {
            t!(lang, "capella-event-battle", attacker, defender, cell)
        }
        Event::Revealed(reveal) => battle_result(lang, &reveal),
        Event::Pushed { piece, by, to, .. } => t!(lang, "capella-event-pushed", winner = by, piece, to),
        Event::Retreated { piece, to, .. } => t!(lang, "capella-event-retreated", piece, to),
        Event::Won { carrier, blocker } => {
            let won = t!(lang, "capella-event-won", side = carrier.side(), piece = carrier);
            blocker.map_or(won.clone(), |blocker| t!(lang, "capella-event-won-past", won, blocker))
        }
        Event::Drawn => t!(lang, "capella-event-drawn"),
    })
}

fn battle_result(lang: Lang, reveal: &Reveal) -> String {
    let Some(winner) = reveal.winner() else {
        let BySide { red, blue } = reveal.cards;
        return t!(lang, "capella-event-battle-tied", red, blue, score = reveal.score(Side::Red));
    };
    let loser = reveal.fighters.of(winner.side().opponent());
    let [card, beaten] = [winner, loser].map(|fighter| reveal.cards[fighter.side()]);
    let [high, low] = [winner, loser].map(|fighter| reveal.score(fighter.side()));
    t!(lang, "capella-event-battle-won", winner, loser, card, high, beaten, low)
}

/// Three lines: red's card with its score and why, blue's, and the result.
pub fn reveal(lang: Lang, reveal: &Reveal) -> String {
    let [red, blue] = Side::BOTH.map(|side| {
        let piece = reveal.fighters.of(side);
        let card = reveal.cards[side];
        let score = reveal.score(side);
        let kind = reveal.cards[side.opponent()].kind;
        if reveal.triggered(side) {
            t!(lang, "capella-reveal-triggered", piece, card, score, value = card.value, kind)
        } else if card.trigger.is_some() {
            t!(lang, "capella-reveal-untriggered", piece, card, score, kind)
        } else {
            t!(lang, "capella-reveal-plain", piece, card, score)
        }
    });
    let result = match reveal.winner() {
        None => t!(lang, "capella-reveal-tied", score = reveal.score(Side::Red)),
        Some(winner) => {
            let loser = reveal.fighters.of(winner.side().opponent());
            let [high, low] = [winner, loser].map(|fighter| reveal.score(fighter.side()));
            t!(lang, "capella-reveal-won", winner, loser, high, low)
        }
    };
    [red, blue, result].join("\n")
}

pub fn refusal(lang: Lang, refusal: &Refusal) -> String {
    match *refusal {
        Refusal::MatchOver => t!(lang, "capella-refusal-over"),
        Refusal::TossDue => t!(lang, "capella-refusal-toss-due"),
        Refusal::MoveDue { piece } => t!(lang, "capella-refusal-move-due", piece),
        Refusal::DealDue { side } => t!(lang, "capella-refusal-deal-due", side),
        Refusal::CardsDue => t!(lang, "capella-refusal-cards-due"),
        Refusal::PushDue { loser } => t!(lang, "capella-refusal-push-due", piece = loser),
        Refusal::RetreatDue { piece } => t!(lang, "capella-refusal-retreat-due", piece),
        Refusal::NoSuchCell { cell } => t!(lang, "capella-refusal-no-cell", cell),
        Refusal::MustLeave { piece, cell } => t!(lang, "capella-refusal-must-leave", piece, cell),
        Refusal::NoLine { from, to } => t!(lang, "capella-refusal-no-line", from, to),
        Refusal::Teammate { teammate, cell } => t!(lang, "capella-refusal-teammate", piece = teammate, cell),
        Refusal::OccupiedBase { cell } => t!(lang, "capella-refusal-occupied-base", cell),
        Refusal::Occupied { cell } => t!(lang, "capella-refusal-occupied", cell),
        Refusal::NotTwoLinesAway { from, to } => t!(lang, "capella-refusal-not-two-lines", from, to),
        Refusal::NotNearest { from, to } => t!(lang, "capella-refusal-not-nearest", from, to),
        Refusal::UnsortedHand => t!(lang, "capella-refusal-unsorted"),
        Refusal::NotInDeck => t!(lang, "capella-refusal-not-in-deck"),
        Refusal::NotInHand => t!(lang, "capella-refusal-not-in-hand"),
        Refusal::AlreadyPlayed => t!(lang, "capella-refusal-already-played"),
    }
}
