//! What every button and menu stands for, and how its `custom_id` spells that in 100 characters.
//!
//! Buttons outlive releases: add spellings, and never change or reuse one.

mod count;
mod hockey;
mod meaning;
mod request;
mod spelling;
#[cfg(test)]
mod tests;

pub use meaning::*;
