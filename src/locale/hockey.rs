//! Team Hockey in words.

mod commentary;
mod position;
mod refusal;

use super::{Lang, Wording, hockey_hints, t};
use crate::games::Seat;
use crate::games::hockey::{
    Action, Direction, Event, Figure, Hockey, Length, PERIODS, Phase, Refusal, formations,
};

impl Wording for Hockey {
    fn options_text(&self, lang: Lang) -> String {
        match self.length() {
            Length::Goals(goals) => t!(lang, "hockey-length-goals", goals = goals),
            Length::Clock => t!(lang, "hockey-length-clock"),
            Length::Turns(turns) => t!(lang, "hockey-length-turns", turns = turns),
        }
    }

    fn seat_name(lang: Lang, seat: Seat) -> String {
        name(lang, seat.into())
    }

    fn standing(lang: Lang, game: &Hockey) -> String {
        let (red, blue) = (game.score().red, game.score().blue);
        match game.length() {
            Length::Goals(_) => t!(lang, "hockey-score", red = red, blue = blue),
            Length::Clock | Length::Turns(_) => {
                t!(
                    lang,
                    "hockey-score-in-period",
                    red = red,
                    blue = blue,
                    period = game.period(),
                    periods = PERIODS
                )
            }
        }
    }

    fn question(lang: Lang, game: &Hockey) -> String {
        let figure = game.decider().map(|figure| name(lang, figure)).unwrap_or_default();
        let question = match game.phase() {
            Phase::Faceoff(faceoff) => match faceoff.due() {
                Some(side) => t!(lang, "hockey-ask-place", side = side.id(), dot = faceoff.dot.to_string()),
                None => t!(lang, "hockey-ask-toss"),
            },
            Phase::Play if game.carrier() != game.decider() => t!(lang, "hockey-ask-move", figure = figure),
            Phase::Play if game.turn().is_some_and(|turn| turn.opening) => {
                t!(lang, "hockey-ask-opening", figure = figure)
            }
            Phase::Play => t!(lang, "hockey-ask-carrier", figure = figure),
            Phase::Pickup { .. } => t!(lang, "hockey-ask-pickup", figure = figure),
            Phase::Touch { .. } if is_interception(game) => t!(lang, "hockey-ask-intercept", figure = figure),
            Phase::Touch { .. } => t!(lang, "hockey-ask-receive", figure = figure),
            Phase::Caught { .. } => t!(lang, "hockey-ask-caught", figure = figure),
            Phase::Serve { .. } => t!(lang, "hockey-ask-serve", figure = figure),
            Phase::Over(_) => t!(lang, "hockey-over"),
        };
        // Each side's first turn also says what a newcomer cannot see: the way to go, and how.
        match game.turn().filter(|_| game.phase() == Phase::Play && game.period() == 1 && game.turns() < 2) {
            Some(turn) => t!(lang, "hockey-ask-first-turn", question = question, side = turn.side.id()),
            None => question,
        }
    }

    fn commentary(lang: Lang, events: &[Event]) -> Vec<String> {
        commentary::tell(lang, events)
    }

    fn advice(lang: Lang, game: &Hockey, action: &Action) -> String {
        match (*action, game.decider()) {
            (Action::Place(_, lineup), _) => match formations(game).iter().find(|(_, known)| known == action)
            {
                Some((formation, _)) => t!(lang, "hockey-do-formation", formation = formation.id()),
                None => t!(lang, "hockey-do-place", points = list(lineup.points())),
            },
            (_, Some(figure)) => deed(lang, game, figure, *action).unwrap_or_else(|| action.to_string()),
            (_, None) => action.to_string(),
        }
    }

    fn reason(lang: Lang, reason: Self::Reason) -> String {
        hockey_hints::reason(lang, reason)
    }

    fn refusal(lang: Lang, refusal: &Refusal) -> String {
        refusal::words(lang, *refusal)
    }

    fn alt_text(lang: Lang, game: &Hockey) -> String {
        position::alt_text(lang, game)
    }

    fn text_view(lang: Lang, game: &Hockey) -> String {
        position::text_view(lang, game)
    }

    fn how_to_play(lang: Lang) -> String {
        t!(lang, "hockey-how-to-play")
    }
}

/// "Red 4", "Blue goalie".
pub fn name(lang: Lang, figure: Figure) -> String {
    match figure.number() {
        Some(number) => t!(lang, "hockey-skater", side = figure.side().id(), number = number),
        None => t!(lang, "hockey-goalie", side = figure.side().id()),
    }
}

/// "north-east".
pub fn direction(lang: Lang, dir: Direction) -> String {
    t!(lang, "hockey-direction", dir = dir.id())
}

/// Whether the pass that waits on a skater's point is the other side's.
pub fn is_interception(game: &Hockey) -> bool {
    game.decider().zip(game.loose_puck()).is_some_and(|(skater, puck)| puck.by.side() != skater.side())
}

/// What `actor` does by an action: "Red 4 skates east 2, to g14".
fn deed(lang: Lang, game: &Hockey, actor: Figure, action: Action) -> Option<String> {
    let figure = name(lang, actor);
    let end = |dir, distance: u8| game.point_of(actor)?.ray(dir).nth(usize::from(distance).checked_sub(1)?);
    let skating = |key, dir, distance| {
        let to = end(dir, distance)?.to_string();
        Some(t!(lang, key, figure = figure.clone(), dir = direction(lang, dir), distance = distance, to = to))
    };
    let contact = |key, dir, distance| {
        let at = end(dir, distance)?;
        let opponent = name(lang, game.figure_at(at)?);
        Some(t!(lang, key, figure = figure.clone(), opponent = opponent, at = at.to_string()))
    };
    let plain = |key| Some(t!(lang, key, figure = figure.clone()));
    match action {
        Action::Hold => plain("hockey-do-hold"),
        Action::Skate(dir, distance) => skating("hockey-do-skate", dir, distance),
        Action::Poke => plain("hockey-do-poke"),
        Action::SkateAndPoke(dir, distance) => skating("hockey-do-skate-and-poke", dir, distance),
        Action::Check(dir, distance) => contact("hockey-do-check", dir, distance),
        Action::Foul(dir, distance) => contact("hockey-do-foul", dir, distance),
        Action::Pass(dir) => {
            let receiver = name(lang, game.receiver(actor, dir)?);
            Some(t!(lang, "hockey-do-pass", figure = figure, dir = direction(lang, dir), receiver = receiver))
        }
        Action::Shoot(dir) => Some(t!(lang, "hockey-do-shoot", figure = figure, dir = direction(lang, dir))),
        Action::Keep => plain("hockey-do-keep"),
        Action::Take => plain("hockey-do-take"),
        Action::Let => plain("hockey-do-let"),
        Action::Freeze => plain("hockey-do-freeze"),
        Action::Serve(skater) => Some(t!(lang, "hockey-do-serve", figure = name(lang, skater))),
        Action::Place(..) | Action::Toss(_) | Action::Horn => None,
    }
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
