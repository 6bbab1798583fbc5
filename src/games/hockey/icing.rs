//! Icing: sending the puck from one's own zone to the far end, untouched (H17).

use super::state::OnIce;
use super::{Event, Faceoff, Hockey, LoosePuck, Stoppage, Zone};
use crate::games::Side;

impl LoosePuck {
    pub(super) fn is_iced(&self) -> bool {
        self.icing && self.at.depth(self.by.side().opponent()) == 0
    }
}

impl Hockey {
    /// Whether a pass or a shot by `sender` sets `icing`.
    pub(super) fn risks_icing(&self, sender: OnIce) -> bool {
        sender.at.zone() == Zone::Of(sender.figure.side())
            && self.benched(Side::Red).count() == self.benched(Side::Blue).count()
    }

    pub(super) fn call_icing(&mut self, puck: LoosePuck, tell: &mut impl FnMut(Event)) {
        let side = puck.by.side();
        self.stop(Faceoff::at(Zone::Of(side).dot_nearest(puck.at)), Stoppage::Icing { side }, tell);
    }
}
