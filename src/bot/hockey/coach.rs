//! The coach: proposes the rest of a player's turn, and one button plays exactly that.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serenity::all::ButtonStyle;

use super::click::{Click, MOST_STEPS};
use super::plan::describe;
use super::rehearsal::{Rehearsal, Squad};
use super::wish::{Deed, Wish, Wishes};
use crate::ai::Level;
use crate::bot::message::Message;
use crate::bot::present::Response;
use crate::bot::problem::Problem;
use crate::bot::scene::Scene;
use crate::games::Seat;
use crate::games::hockey::Hockey;
use crate::locale::{Wording, t};
use crate::referee::next_actions;
use crate::render::Draw;
use crate::table::Refusal;

/// The proposal ends at the first decision that is someone else's.
pub fn propose(scene: &Scene, game: &Hockey, squad: Squad) -> Result<Response, Problem> {
    let (lang, table) = (scene.lang, &scene.table);
    if !table.settings.hints {
        return Err(Refusal::HintsOff.into());
    }
    let seat = game.decider().ok_or(Problem::Lapsed)?.seat();
    // Asking again gives the same advice.
    let mut rng = ChaCha8Rng::seed_from_u64(table.prompt.into());
    let actions = next_actions(*game, seat, |seat: Seat| squad.has(seat.into()), Level::Hard, &mut rng);
    let wish = |action| Wish { figure: None, deed: Deed::Exactly(action), lapses: false };
    let wishes =
        Wishes { list: actions.into_iter().take(MOST_STEPS).map(wish).collect(), hold_the_rest: false };
    let rehearsal = Rehearsal::of(game, squad, &wishes).map_err(|_| Problem::Bug)?;

    let lines = [vec![t!(lang, "hockey-coach-title")], describe(lang, &rehearsal)].concat();
    let play = Click::Play(rehearsal.steps.iter().map(|&(_, step)| step).collect());
    let play = play.button(scene, t!(lang, "hockey-coach-play")).style(ButtonStyle::Success);
    let picture = Hockey::proposal(game, &rehearsal.events, lang);
    let message =
        Message::text(lines.join("\n")).with_picture("coach", &picture, Hockey::alt_text(lang, game));
    Ok(Response::Coaching(message.with_buttons([play])))
}
