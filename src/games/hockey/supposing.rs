//! Two liberties for searches that ask what is possible at best. No match is played with them.

use super::run::Run;
use super::state::OnIce;
use super::{Direction, Hockey};

impl Hockey {
    /// As if the active figure had skated out of everyone's way. He is neither on the ice nor benched.
    pub fn suppose_active_gone(&mut self) {
        if let Some(figure) = self.active() {
            self.ice.lift(figure);
            self.settle(&mut |_| {});
        }
    }

    /// As if the carrier had a teammate to pass to in `dir`.
    pub fn suppose_pass(&mut self, dir: Direction) {
        if let Some((figure, at)) = self.carrier().zip(self.puck_point()) {
            self.send(OnIce { figure, at }, dir, Run::Pass, &mut |_| {});
            self.settle(&mut |_| {});
        }
    }
}
