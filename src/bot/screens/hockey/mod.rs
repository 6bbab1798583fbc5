//! Team Hockey's screens: the pad, the private panels and a goal.

mod board;
mod goal;
mod pad;
mod panels;
#[cfg(test)]
mod tests;
