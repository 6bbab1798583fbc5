//! Alpha Capella in words: names, cards, commentary and refusals.

mod board;
mod hint;
#[cfg(test)]
mod tests;
mod wording;

pub use board::{board_alt, board_text, destination};
pub use hint::reason;

use super::{Lang, t};
use crate::games::Side;
use crate::games::capella::{Card, Event, Hand, Kind, Map, Piece, Refusal, Reveal};

/// "Red 1".
pub fn piece(lang: Lang, piece: Piece) -> String {
    t!(lang, "capella-piece", side = piece.side().id(), number = piece.number())
}

/// "Exilon" or "Liridan".
pub fn fleet(lang: Lang, side: Side) -> String {
    t!(lang, "capella-fleet", side = side.id())
}

pub fn map_name(lang: Lang, map: Map) -> String {
    t!(lang, &format!("capella-map-{}", map.id()))
}

pub fn kind(lang: Lang, kind: Kind) -> String {
    t!(lang, "capella-kind", kind = kind.id())
}

pub fn card_name(lang: Lang, card: Card) -> String {
    t!(lang, &format!("capella-card-{}", card.id()))
}

/// "4, but 0 against a maneuver".
pub fn card_rule(lang: Lang, card: Card) -> String {
    match card.trigger() {
        Some((kind, lower)) => {
            t!(lang, "capella-rule-trigger", value = card.value(), lower = lower, kind = kind.id())
        }
        None => t!(lang, "capella-rule-plain", value = card.value()),
    }
}

/// A line for each card, then the pick. Only for the hand's holder.
pub fn hand_alt(lang: Lang, hand: &Hand) -> String {
    let mut lines = vec![t!(lang, "capella-hand-title")];
    lines.extend(hand.cards.map(|card| {
        t!(
            lang,
            "capella-hand-card",
            card = card_name(lang, card),
            kind = card.kind().id(),
            rule = card_rule(lang, card)
        )
    }));
    lines.extend(hand.played.map(|card| t!(lang, "capella-hand-played", card = card_name(lang, card))));
    lines.join("\n")
}

/// One sentence of public commentary; `None` for what is secret or dull.
pub fn event(lang: Lang, event: &Event) -> Option<String> {
    let name = |who| piece(lang, who);
    Some(match *event {
        Event::Dealt { .. } | Event::Played { .. } | Event::TurnEnded => return None,
        Event::Tossed { first } => t!(lang, "capella-event-tossed", side = first.id()),
        Event::Moved { piece, from, to } => {
            t!(lang, "capella-event-moved", piece = name(piece), from = from.to_string(), to = to.to_string())
        }
        Event::FlagCaptured { owner, by, cell } => {
            t!(lang, "capella-event-captured", owner = owner.id(), piece = name(by), cell = cell.to_string())
        }
        Event::FlagDropped { owner, by, cell } => {
            t!(lang, "capella-event-dropped", owner = owner.id(), piece = name(by), cell = cell.to_string())
        }
        Event::FlagSentHome { owner } => t!(lang, "capella-event-sent-home", owner = owner.id()),
        Event::BattleBegun { fighters, cell } => t!(
            lang,
            "capella-event-battle",
            attacker = name(fighters.attacker),
            defender = name(fighters.defender),
            cell = cell.to_string()
        ),
        Event::Revealed(reveal) => battle_result(lang, &reveal),
        Event::Pushed { piece, by, to, .. } => {
            t!(lang, "capella-event-pushed", winner = name(by), piece = name(piece), to = to.to_string())
        }
        Event::Retreated { piece, to, .. } => {
            t!(lang, "capella-event-retreated", piece = name(piece), to = to.to_string())
        }
        Event::Won { carrier } => {
            t!(lang, "capella-event-won", side = carrier.side().id(), piece = name(carrier))
        }
        Event::Drawn => t!(lang, "capella-event-drawn"),
    })
}

fn battle_result(lang: Lang, reveal: &Reveal) -> String {
    let card = |side| card_name(lang, reveal.cards[side]);
    let Some(winner) = reveal.winner() else {
        return t!(
            lang,
            "capella-event-battle-tied",
            red = card(Side::Red),
            blue = card(Side::Blue),
            score = reveal.score(Side::Red)
        );
    };
    let (won, lost) = (winner.side(), winner.side().opponent());
    t!(
        lang,
        "capella-event-battle-won",
        winner = piece(lang, winner),
        loser = piece(lang, reveal.fighters.of(lost)),
        card = card(won),
        high = reveal.score(won),
        beaten = card(lost),
        low = reveal.score(lost)
    )
}

/// Three lines: red's card with its score and why, blue's, and the result.
pub fn reveal(lang: Lang, reveal: &Reveal) -> String {
    let [red, blue] = Side::BOTH.map(|side| {
        let played = reveal.cards[side];
        let (fighter, card) = (piece(lang, reveal.fighters.of(side)), card_name(lang, played));
        let (score, kind) = (reveal.score(side), reveal.cards[side.opponent()].kind().id());
        if reveal.triggered(side) {
            t!(
                lang,
                "capella-reveal-triggered",
                piece = fighter,
                card = card,
                score = score,
                value = played.value(),
                kind = kind
            )
        } else if played.trigger().is_some() {
            t!(lang, "capella-reveal-untriggered", piece = fighter, card = card, score = score, kind = kind)
        } else {
            t!(lang, "capella-reveal-plain", piece = fighter, card = card, score = score)
        }
    });
    let result = match reveal.winner() {
        None => t!(lang, "capella-reveal-tied", score = reveal.score(Side::Red)),
        Some(winner) => {
            let lost = winner.side().opponent();
            t!(
                lang,
                "capella-reveal-won",
                winner = piece(lang, winner),
                loser = piece(lang, reveal.fighters.of(lost)),
                high = reveal.score(winner.side()),
                low = reveal.score(lost)
            )
        }
    };
    [red, blue, result].join("\n")
}

pub fn refusal(lang: Lang, refusal: &Refusal) -> String {
    let name = |who| piece(lang, who);
    match *refusal {
        Refusal::MatchOver => t!(lang, "capella-refusal-over"),
        Refusal::TossDue => t!(lang, "capella-refusal-toss-due"),
        Refusal::MoveDue { piece } => t!(lang, "capella-refusal-move-due", piece = name(piece)),
        Refusal::DealDue { side } => t!(lang, "capella-refusal-deal-due", side = side.id()),
        Refusal::CardsDue => t!(lang, "capella-refusal-cards-due"),
        Refusal::PushDue { loser } => t!(lang, "capella-refusal-push-due", piece = name(loser)),
        Refusal::RetreatDue { piece } => t!(lang, "capella-refusal-retreat-due", piece = name(piece)),
        Refusal::NoSuchCell { cell } => t!(lang, "capella-refusal-no-cell", cell = cell.to_string()),
        Refusal::MustLeave { piece, cell } => {
            t!(lang, "capella-refusal-must-leave", piece = name(piece), cell = cell.to_string())
        }
        Refusal::NoLine { from, to } => {
            t!(lang, "capella-refusal-no-line", from = from.to_string(), to = to.to_string())
        }
        Refusal::Teammate { teammate, cell } => {
            t!(lang, "capella-refusal-teammate", piece = name(teammate), cell = cell.to_string())
        }
        Refusal::OccupiedBase { cell } => t!(lang, "capella-refusal-occupied-base", cell = cell.to_string()),
        Refusal::Occupied { cell } => t!(lang, "capella-refusal-occupied", cell = cell.to_string()),
        Refusal::NotTwoLinesAway { from, to } => {
            t!(lang, "capella-refusal-not-two-lines", from = from.to_string(), to = to.to_string())
        }
        Refusal::NotNearest { from, to } => {
            t!(lang, "capella-refusal-not-nearest", from = from.to_string(), to = to.to_string())
        }
        Refusal::UnsortedHand => t!(lang, "capella-refusal-unsorted"),
        Refusal::NotInHand => t!(lang, "capella-refusal-not-in-hand"),
        Refusal::AlreadyPlayed => t!(lang, "capella-refusal-already-played"),
    }
}
