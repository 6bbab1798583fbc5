//! Painting, with no knowledge of any game.
//!
//! A picture is palette indices from first to last. imageproc draws each shape once, at four times its
//! size; after that, painting it is filling a few runs of bytes, and there is nothing left to quantise.

mod frame;
mod geometry;
mod icon;
pub mod palette;
mod shape;
mod sheet;
mod text;

pub use frame::Frame;
pub use geometry::{Area, Xy, xy};
pub use icon::Icon;
pub use palette::Ink;
pub use shape::Shape;
pub use text::{Text, is_legible};
