//! The live board, through its protocol. `tests/browser` plays on the page itself.

mod hosting;
mod keys;
mod limits;
mod playing;
mod secrets;

use crate::harness::{Page, World};
use crate::rink::{Player, Rink};

/// Ann against Ben after the first face-off, each with a page. Its winner comes first.
async fn hockey_duel(options: &str) -> (Rink, [Player; 2], [Page; 2]) {
    let world = World::with_live_board().await;
    let [ann, ben] = world.players();
    let challenge = ann.command(world.channel, &format!("/hockey new opponent:@Ben {options}")).await;
    ben.click(&challenge, "Accept").await;
    let mut rink = Rink::open(world).await;
    let [[winner], [loser]] = rink.face_off([[ann], [ben]]).await;
    let pages = [page_of(&rink, &winner).await, page_of(&rink, &loser).await];
    (rink, [winner, loser], pages)
}

async fn page_of(rink: &Rink, player: &Player) -> Page {
    Page::of(&rink.world, &player.person, &rink.board).await
}
