//! Options and positions as records write them (C24), and the checks on a start (C25).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::battle::Hands;
use super::{Board, BuiltInMap, Capella, Cell, Deck, DeckFile, Flag, Map, MapFile, Phase, Piece, Shared};
use crate::games::{BySide, SetupError, Side};

/// A new match with these options (C28).
pub(super) fn read_options(options: &Value) -> Result<Capella, SetupError> {
    if !options.is_object() && !options.is_null() {
        return Err(SetupError::Options("they must be an object".into()));
    }
    let malformed = |key, error| SetupError::Options(format!("{key}: {error}"));
    let map = match options.get("map") {
        None => BuiltInMap::default().shared(),
        Some(file @ Value::Object(_)) => {
            let file = MapFile::deserialize(file).map_err(|error| malformed("map", error))?;
            Shared::own(Map::new(file).map_err(SetupError::Set)?)
        }
        Some(name) => {
            name.as_str().and_then(|id| id.parse().ok()).map(BuiltInMap::shared).ok_or_else(|| {
                let names = BuiltInMap::ALL.map(BuiltInMap::id).join(", ");
                SetupError::Options(format!("unknown map {name}; the maps are {names}"))
            })?
        }
    };
    let deck = match options.get("deck") {
        None => Deck::usual(),
        Some(file @ Value::Object(_)) => {
            let file = DeckFile::deserialize(file).map_err(|error| malformed("deck", error))?;
            Shared::own(Deck::new(file).map_err(SetupError::Set)?)
        }
        Some(_) => return Err(SetupError::Options("deck must be an object with the key cards".into())),
    };
    Ok(Capella::new(map, deck))
}

pub(super) fn write_options(Capella { board: Board { map, .. }, deck, .. }: &Capella) -> Value {
    let mut options = json!({ "map": map.built_in.map_or_else(|| json!(map.file()), |name| json!(name)) });
    if deck.is_own() {
        options["deck"] = json!(deck.file());
    }
    options
}

/// A position that nobody has checked.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Setup {
    first: Option<Side>,
    turns: u16,
    pieces: BTreeMap<Piece, Cell>,
    flags: BySide<Flag>,
    phase: Phase<Hands>,
}

impl Setup {
    pub(super) fn of(game: &Capella) -> Setup {
        let pieces = Piece::ALL.into_iter().zip(game.board.pieces).collect();
        Setup { first: game.first, turns: game.turns, pieces, flags: game.board.flags, phase: game.phase }
    }
}

type Checked<T = ()> = Result<T, String>;

pub(super) fn read_position(Capella { board, deck, .. }: Capella, position: &Value) -> Checked<Capella> {
    let setup = Setup::deserialize(position).map_err(|error| error.to_string())?;
    // Serde also takes a missing key for null, and an array for an object.
    require(
        serde_json::to_value(&setup).is_ok_and(|written| written == *position),
        "a key is missing (null must be written out), or a value has the wrong shape",
    )?;

    let mut board = Board { flags: setup.flags, ..board };
    for piece in Piece::ALL {
        board.pieces[piece as usize] = *setup.pieces.get(&piece).ok_or(format!("{piece} has no cell"))?;
    }
    let mut cells = board.pieces.into_iter().chain(Side::BOTH.map(|owner| board.flag_cell(owner)));
    if let Some(cell) = cells.find(|&cell| !board.map.has(cell)) {
        return Err(format!("{} has no cell {cell}", board.map.built_in.map_or("its map", BuiltInMap::id)));
    }

    let game = Capella { board, deck, first: setup.first, turns: setup.turns, phase: setup.phase };
    check_turns(&game)?;
    check_sharing(&game)?;
    check_carriers(&game)?;
    check_loose_flags(&game)?;
    if let Phase::Battle(hands) = &game.phase {
        check_hands(hands, &game.deck)?;
    }
    Ok(game)
}

fn require(holds: bool, complaint: &str) -> Checked {
    if holds { Ok(()) } else { Err(complaint.to_owned()) }
}

fn check_turns(game: &Capella) -> Checked {
    require(
        game.first.is_none() == (game.phase == Phase::Toss),
        "first must be null in the toss, and only then",
    )?;
    let limit = game.board.map.turn_limit();
    let (least, most) = match game.phase {
        Phase::Toss => (0, 0),
        Phase::Draw => (limit, limit),
        Phase::Won(_) => (1, limit),
        _ => (0, limit - 1),
    };
    require(
        (least..=most).contains(&game.turns),
        &format!("turns must be from {least} to {most} in this phase"),
    )
}

fn check_sharing(game: &Capella) -> Checked {
    let board = &game.board;
    let apart = Piece::ALL.iter().all(|&piece| board.cell(piece) != board.cell(piece.teammate()));
    require(apart, "teammates share a cell")?;

    let shares = |piece| board.rival(piece).is_some();
    let pairs = Piece::of_side(Side::Red).into_iter().filter(|&piece| shares(piece)).count();
    let battle_cell = match (game.phase, game.active()) {
        (Phase::Retreat(defender), Some(active)) if defender != active => {
            require(defender.side() != active.side(), "the active piece's teammate cannot be retreating")?;
            require(pairs == 0, "no pieces may share a cell once the attacker has retreated")?;
            board.cell(defender)
        }
        (Phase::Battle(_) | Phase::Push(_) | Phase::Retreat(_), Some(active)) => {
            require(
                pairs == 1 && shares(active),
                "the active piece and one enemy must share a cell, and no others",
            )?;
            let named_fights = game.mover().is_none_or(|named| board.cell(named) == board.cell(active));
            require(named_fights, "the piece that the phase names is not in the battle")?;
            board.cell(active)
        }
        _ => {
            let winners = Piece::ALL.into_iter().filter(|&piece| board.has_won(piece) && shares(piece));
            return require(
                pairs == winners.count(),
                "outside a battle only a winning carrier may share a cell",
            );
        }
    };
    require(!board.map.is_base(battle_cell), "a battle cannot be on a base")
}

/// The pieces that have yet to retreat. Both have, while the attacker is named.
fn retreating(game: &Capella) -> Vec<Piece> {
    match game.phase {
        Phase::Retreat(piece) => std::iter::once(piece).chain(game.board.rival(piece)).collect(),
        _ => Vec::new(),
    }
}

fn check_carriers(game: &Capella) -> Checked {
    let board = &game.board;
    for owner in Side::BOTH {
        if let Flag::Carried(piece) = board.flags[owner] {
            require(piece.side() != owner, &format!("{piece} carries its own flag"))?;
            let leaving = game.phase == Phase::Push(piece) || retreating(game).contains(&piece);
            require(!leaving, &format!("{piece} carries a flag while it awaits a push or retreat"))?;
        }
    }
    let arrived: Vec<Side> =
        Piece::ALL.into_iter().filter(|&piece| board.has_won(piece)).map(Piece::side).collect();
    match game.phase {
        Phase::Won(side) => {
            require(arrived == [side], "the winner's carrier, and no other, must be in its own territory")
        }
        _ => require(arrived.is_empty(), "a carrier is in its own territory but has not won"),
    }
}

fn check_loose_flags(game: &Capella) -> Checked {
    let board = &game.board;
    for owner in Side::BOTH {
        match board.flags[owner] {
            Flag::Carried(_) => {}
            Flag::Home => {
                let untouched = board.piece_on(board.map.base(owner), owner.opponent()).is_none();
                require(untouched, &format!("an enemy stands on the {owner} flag, which is home"))?;
            }
            Flag::Dropped(cell) => {
                require(!board.map.is_base(cell), &format!("the {owner} flag is dropped on a base"))?;
                let short = board.map.territory(cell) != Some(owner.opponent());
                require(short, &format!("the {owner} flag is dropped in its enemy's territory"))?;
                let free =
                    board.is_empty(cell) || retreating(game).iter().any(|&piece| board.cell(piece) == cell);
                require(free, &format!("the {owner} flag is dropped under a piece"))?;
            }
        }
    }
    Ok(())
}

fn check_hands(hands: &Hands, deck: &Deck) -> Checked {
    require(hands.red.is_some() || hands.blue.is_none(), "blue has a hand before red")?;
    for hand in [hands.red, hands.blue].into_iter().flatten() {
        if let Some(card) =
            hand.cards.into_iter().chain(hand.played).find(|&card| deck.number(card).is_none())
        {
            return Err(format!("unknown card {:?}", card.as_str()));
        }
        require(hand.cards.is_sorted(), "a hand is not in ascending order")?;
        if let Some(card) = hand.played {
            require(hand.cards.contains(&card), "a played card is not from its hand")?;
            require(hands.deal_due().is_none(), "a card is played before both deals")?;
        }
    }
    require(Side::BOTH.iter().any(|&side| hands.played(side).is_none()), "both cards are played")
}
