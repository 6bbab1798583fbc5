//! Pictures. A view becomes a [`Frame`], and a frame becomes a PNG or part of a GIF.
//!
//! All are meant to be read 400 pixels wide, and none tells the sides apart by colour alone.

mod animation;
pub mod capella;
pub mod chart;
pub mod club;
mod draw;
mod headline;
pub mod hockey;
mod names;
mod paint;
mod replay;
pub mod standings;
#[cfg(test)]
mod tests;

pub use animation::Animation;
pub use draw::{Draw, Extras, Member};
pub use names::{banner, legible_name};
pub use paint::Frame;
pub use replay::replay;
