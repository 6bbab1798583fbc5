//! The embedded values of the boards without a dropped flag, and the search that covers the others.

use std::io::{self, Read, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use flate2::read::GzDecoder;
use flate2::{Compression, Crc, GzBuilder};

use super::cards::Battles;
use super::lookahead::{DISCOUNT, Evaluator, Lookahead};
use super::numbering::Numbering;
use super::slots::Slots;
use super::turn_order::TurnOrder;
use crate::games::Side;
use crate::games::capella::{Board, BuiltInMap, Deck, Flag, Map};

/// Values are stored as whole multiples of one over this: just fine enough to show a turn's discount.
const SCALE: f32 = 1000.0;
/// How far the search goes while a flag lies dropped.
pub const SEARCHED_TURNS: u8 = 4;

fn embedded(map: BuiltInMap) -> &'static [u8] {
    match map {
        BuiltInMap::Classic => include_bytes!("../../../assets/capella/classic.table"),
        BuiltInMap::Skirmish => include_bytes!("../../../assets/capella/skirmish.table"),
    }
}

/// A gzip file of 16-bit values by slot, with the fingerprint for a comment.
pub fn pack(map: &Map, values: &[f32]) -> io::Result<Vec<u8>> {
    let bytes: Vec<u8> =
        values.iter().flat_map(|value| ((value * SCALE).round() as i16).to_le_bytes()).collect();
    let mut packer = GzBuilder::new().comment(fingerprint(map)).write(Vec::new(), Compression::best());
    packer.write_all(&bytes)?;
    packer.finish()
}

/// Changes with anything in the map or the deck that changes a value.
fn fingerprint(map: &Map) -> String {
    let cells: Vec<_> = map
        .cells()
        .map(|cell| (cell, map.territory(cell), map.is_base(cell), map.neighbours(cell)))
        .collect();
    let deck: Vec<_> =
        Deck::usual().cards().iter().map(|card| (card.kind, card.value, card.trigger, card.weight)).collect();
    let mut checksum = Crc::new();
    checksum.update(format!("{cells:?} {deck:?} {DISCOUNT} {SCALE}").as_bytes());
    format!("{:08x}", checksum.sum())
}

struct ValueTable {
    slots: Slots<'static>,
    values: Vec<i16>,
    /// By the number of turns searched, less one.
    searched: [Memo; SEARCHED_TURNS as usize],
}

impl ValueTable {
    /// Unpacked on first use, so that a bot where nobody plays the computer does not hold it.
    fn of(map: BuiltInMap) -> &'static ValueTable {
        static TABLES: [OnceLock<ValueTable>; BuiltInMap::ALL.len()] = [const { OnceLock::new() }; _];
        TABLES[map as usize].get_or_init(|| {
            let mut bytes = Vec::new();
            GzDecoder::new(embedded(map)).read_to_end(&mut bytes).expect("tests unpack every embedded table");
            let values = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
            ValueTable {
                slots: Slots::new(map.map()),
                values,
                searched: std::array::from_fn(|_| Memo::new()),
            }
        })
    }
}

/// Values that a search has found, shared by all matches. They depend on the slot alone, so what
/// happens to be remembered changes the time taken and never a choice.
struct Memo(Vec<AtomicU64>);

impl Memo {
    /// A prime, to spread slots that differ in one digit.
    const ENTRIES: usize = 65_521;

    fn new() -> Memo {
        Memo(std::iter::repeat_with(AtomicU64::default).take(Memo::ENTRIES).collect())
    }

    /// An entry is a slot and its value in one word. Slot 0 is never searched, so 0 is vacant.
    fn recall(&self, slot: usize, search: impl FnOnce() -> f32) -> f32 {
        let entry = &self.0[slot % Memo::ENTRIES];
        let known = entry.load(Relaxed);
        if known >> 32 == slot as u64 {
            return f32::from_bits(known as u32);
        }
        let value = search();
        entry.store((slot as u64) << 32 | u64::from(value.to_bits()), Relaxed);
        value
    }
}

/// The table, extended by search.
pub struct TableSearch {
    table: &'static ValueTable,
    turns_left: u8,
}

impl TableSearch {
    /// It searches at most `turns` ahead.
    pub fn new(map: BuiltInMap, turns: u8) -> TableSearch {
        TableSearch { table: ValueTable::of(map), turns_left: turns.min(SEARCHED_TURNS) }
    }
}

impl Evaluator for TableSearch {
    fn value(&self, board: &Board<&Map>, order: TurnOrder) -> f32 {
        let slot = self.table.slots.slot(board, order);
        if let Some(&value) = self.table.values.get(slot) {
            return f32::from(value) / SCALE;
        }
        let Some(turns_left) = self.turns_left.checked_sub(1) else {
            return self.value(&with_flags_returned(board), order);
        };
        let evaluator = &TableSearch { table: self.table, turns_left };
        self.table.searched[usize::from(turns_left)]
            .recall(slot, || DISCOUNT * Lookahead { evaluator, order }.best_move(board))
    }

    fn battles(&self) -> &Battles {
        Battles::usual()
    }
}

/// The guess at the end of the search: a flag that nobody has picked up goes home.
fn with_flags_returned<'m>(board: &Board<&'m Map>) -> Board<&'m Map> {
    let mut board = *board;
    for owner in Side::BOTH {
        if matches!(board.flags[owner], Flag::Dropped(_)) {
            board.send_home(owner, &mut |_| {});
        }
    }
    board
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_table_was_solved_for_todays_map_and_deck() {
        for map in BuiltInMap::ALL {
            let unpacker = GzDecoder::new(embedded(map));
            let solved_for = unpacker.header().and_then(|header| header.comment());
            let advice = "the map or the deck has changed: run `faceoff solve`";
            assert_eq!(solved_for, Some(fingerprint(map.map()).as_bytes()), "{map:?}: {advice}");
            let table = ValueTable::of(map);
            assert!(table.slots.fit_the_map());
            assert_eq!(table.values.len(), table.slots.undropped_count());
        }
    }
}
