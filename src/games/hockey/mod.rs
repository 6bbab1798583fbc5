//! Team Hockey. Comments cite the clauses of its rulebook, H1 to H27.

mod action;
mod bench;
mod contact;
mod direction;
mod event;
mod faceoff;
mod feats;
mod figure;
mod formation;
mod game;
mod goal;
mod ice;
mod icing;
mod legal;
mod length;
mod position;
mod possession;
mod puck;
mod refusal;
pub mod rink;
mod run;
mod skating;
mod state;
mod stoppage;
mod supposing;
#[cfg(test)]
pub mod tests;
mod turn;
mod validation;

pub use action::{Action, Lineup};
pub use bench::{BENCH_SEATS, PENALTY_TURNS};
pub use direction::Direction;
pub use event::{Disallowance, Event, Rebound, Stoppage};
pub use faceoff::Faceoff;
pub use figure::{Figure, Figures};
pub use formation::{Formation, formations};
pub use length::{Length, PERIODS};
pub use possession::{POSSESSION_LIMIT, Possession};
pub use puck::{LoosePuck, Puck, RUN_LENGTH};
pub use refusal::{Misplacement, Refusal};
pub use rink::{Point, Zone};
pub use run::{deflection, is_on_goal, puck_step};
pub use skating::TOP_SPEED;
pub use state::{Hockey, OnIce, Phase};
pub use turn::Turn;
