//! Each game's board against a golden picture in `tests/pictures/`, drawn from the record beside it.
//!
//! After a change that is meant: `faceoff replay tests/pictures/hockey.json --png tests/pictures/hockey.png`.

use std::path::{Path, PathBuf};

use crate::harness::{Setup, World};

/// A colour may be this far off in each channel, as edges are after a new font rasteriser.
const COLOUR_TOLERANCE: u8 = 24;
/// Less than one figure covers.
const MOST_WRONG_PIXELS: usize = 200;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures").join(name)
}

/// The width, and three bytes for each pixel.
pub fn pixels(png: &[u8]) -> (u32, Vec<u8>) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(frame.color_type, png::ColorType::Rgb);
    (frame.width, bytes)
}

async fn wrong_pixels(record: &str, golden: &str) -> usize {
    let world = World::prepare(Setup::default()).await;
    std::fs::write(world.path("record.json"), record).unwrap();
    let drawn = world.cli(&["replay", "record.json", "--png", "board.png"]).await;
    assert!(drawn.status.success(), "{drawn:?}");
    let (width, drawn) = pixels(&std::fs::read(world.path("board.png")).unwrap());
    let (golden_width, golden) = pixels(&std::fs::read(fixture(golden)).unwrap());
    assert_eq!((width, drawn.len()), (golden_width, golden.len()));
    let differs =
        |one: &[u8], other: &[u8]| one.iter().zip(other).any(|(a, b)| a.abs_diff(*b) > COLOUR_TOLERANCE);
    drawn.chunks(3).zip(golden.chunks(3)).filter(|(one, other)| differs(one, other)).count()
}

#[tokio::test]
async fn each_game_is_drawn_like_its_golden_picture_and_one_other_move_is_noticed() {
    for (game, played, other) in [("capella", "move c2", "move c1"), ("hockey", "skate n 1", "skate s 1")] {
        let record = std::fs::read_to_string(fixture(&format!("{game}.json"))).unwrap();
        let golden = format!("{game}.png");
        let wrong = wrong_pixels(&record, &golden).await;
        assert!(wrong <= MOST_WRONG_PIXELS, "{wrong} pixels of {game} differ");
        assert!(wrong_pixels(&record.replace(played, other), &golden).await > MOST_WRONG_PIXELS);
    }
}
