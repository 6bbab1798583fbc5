//! Why an action is illegal, in the game's words.

use crate::games::hockey::{Figure, Fouls, Misplacement, Phase, Refusal};
use crate::locale::{Lang, t};

pub fn words(lang: Lang, refusal: Refusal) -> String {
    // The mover's side goes without saying.
    let own = |figure: Figure| match figure.number() {
        Some(number) => t!(lang, "hockey-own-skater", number),
        None => t!(lang, "hockey-own-goalie"),
    };
    match refusal {
        Refusal::NotNow { phase } => match phase {
            Phase::Faceoff(_) => t!(lang, "hockey-refused-in-faceoff"),
            Phase::Play => t!(lang, "hockey-refused-in-play"),
            Phase::Pickup { skater } => t!(lang, "hockey-refused-in-pickup", figure = skater),
            Phase::Touch { skater, .. } => t!(lang, "hockey-refused-in-touch", figure = skater),
            Phase::Caught { goalie } => t!(lang, "hockey-refused-in-caught", figure = goalie),
            Phase::Serve { .. } => t!(lang, "hockey-refused-in-serve"),
            Phase::Over(_) => t!(lang, "hockey-over"),
        },
        Refusal::NoClock => t!(lang, "hockey-refused-no-clock"),
        Refusal::OtherSidePlaces { due } => t!(lang, "hockey-refused-other-side-places", side = due),
        Refusal::WrongNumberOfPoints { expected } => t!(lang, "hockey-refused-point-count", count = expected),
        Refusal::NoCentre { at } => t!(lang, "hockey-refused-no-centre", at),
        Refusal::Misplaced { figure, at, why } => t!(lang, misplacement(why), figure = own(figure), at),
        Refusal::FaceoffAwarded { to } => t!(lang, "hockey-refused-awarded", side = to),
        Refusal::NoDistance => t!(lang, "hockey-refused-no-distance"),
        Refusal::TooFast { figure, speed, limit } => {
            t!(lang, "hockey-refused-too-fast", figure = own(figure), speed, limit)
        }
        Refusal::IntoBoards { figure, room } => t!(lang, "hockey-refused-boards", figure = own(figure), room),
        Refusal::IntoGoal { figure } => t!(lang, "hockey-refused-into-goal", figure = own(figure)),
        Refusal::GoalieTooFarOut => t!(lang, "hockey-refused-goalie-out"),
        Refusal::Blocked { figure, by, at } => {
            t!(lang, "hockey-refused-blocked", figure = own(figure), other = by, at)
        }
        Refusal::NoPuck { figure } => t!(lang, "hockey-refused-no-puck", figure = own(figure)),
        Refusal::NoReceiver { figure, dir } => {
            t!(lang, "hockey-refused-no-receiver", figure = own(figure), dir)
        }
        Refusal::ShotInOpeningTurn => t!(lang, "hockey-refused-opening-shot"),
        Refusal::ShotAfterSkating { figure } => {
            t!(lang, "hockey-refused-shot-after-skating", figure = own(figure))
        }
        Refusal::NobodyToPoke => t!(lang, "hockey-refused-nobody-to-poke"),
        Refusal::PokeOutOfReach { figure, carrier } => {
            t!(lang, "hockey-refused-poke-out-of-reach", figure = own(figure), other = carrier)
        }
        Refusal::NoOpponent { at } => t!(lang, "hockey-refused-no-opponent", at),
        Refusal::NoRoomToPush { opponent } => t!(lang, "hockey-refused-no-room", other = opponent),
        Refusal::FoulForbidden { opponent, fouls: Fouls::Carrier } => {
            t!(lang, "hockey-refused-foul-no-puck", other = opponent)
        }
        Refusal::FoulForbidden { opponent, .. } => t!(lang, "hockey-refused-foul-far", other = opponent),
        Refusal::BenchFull { side } => t!(lang, "hockey-refused-bench-full", side),
        Refusal::CannotServe { figure } => t!(lang, "hockey-refused-cannot-serve", figure),
    }
}

fn misplacement(why: Misplacement) -> &'static str {
    match why {
        Misplacement::InGoal => "hockey-misplaced-in-goal",
        Misplacement::GoalieTooFarOut => "hockey-refused-goalie-out",
        Misplacement::WrongSideOfDot => "hockey-misplaced-wrong-side",
        Misplacement::InCircle => "hockey-misplaced-in-circle",
        Misplacement::NearDot => "hockey-misplaced-near-dot",
        Misplacement::PastCentreLine => "hockey-misplaced-past-centre",
        Misplacement::Taken => "hockey-misplaced-taken",
    }
}
