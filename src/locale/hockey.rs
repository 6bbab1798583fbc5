//! Team Hockey in words.

mod commentary;
mod danger;
mod position;
mod refusal;

pub use danger::words as caution;

use super::{Caution, Lang, Wording, hockey_hints, t};
use crate::ai::hockey::Danger;
use crate::games::hockey::{
    Action, Direction, Event, Figure, Hockey, HouseRules, Length, PERIODS, Phase, Refusal, formations,
};
use crate::games::{BySide, Seat};

/// The pages of the guide that tell of the house rules.
const HOUSE_RULE_PAGES: [&str; 3] = ["hockey-passing", "hockey-defending", "hockey-whistles"];

impl Wording for Hockey {
    fn options_text(&self, lang: Lang) -> String {
        let length = match self.length() {
            Length::Goals(goals) => t!(lang, "hockey-length-goals", goals),
            Length::Clock => t!(lang, "hockey-length-clock"),
            Length::Turns(turns) => t!(lang, "hockey-length-turns", turns),
        };
        let rules = self.rules().name().map(|set| t!(lang, "hockey-rule-set", set = <&str>::from(set)));
        [length].into_iter().chain(rules).collect::<Vec<_>>().join(" · ")
    }

    fn seat_name(lang: Lang, seat: Seat) -> String {
        name(lang, seat.into())
    }

    fn standing(lang: Lang, game: &Hockey) -> String {
        let BySide { red, blue } = game.score();
        match game.length() {
            Length::Goals(_) => t!(lang, "hockey-score", red, blue),
            Length::Clock | Length::Turns(_) => {
                t!(lang, "hockey-score-in-period", red, blue, period = game.period(), periods = PERIODS)
            }
        }
    }

    fn question(lang: Lang, game: &Hockey) -> String {
        let question = decision(lang, game);
        // Each side's first turn also says what a newcomer cannot see: the way to go, and how.
        match game.turn().filter(|_| game.phase() == Phase::Play && game.period() == 1 && game.turns() < 2) {
            Some(turn) => t!(lang, "hockey-ask-first-turn", question, side = turn.side),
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
            (_, Some(figure)) => does(lang, game, figure, *action).unwrap_or_else(|| action.to_string()),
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

    fn how_to_play(&self, lang: Lang) -> String {
        t!(lang, "hockey-how-to-play", rules = house_rules(lang, self.rules(), |_| true))
    }

    fn guide_note(&self, lang: Lang, page: &str) -> Option<String> {
        HOUSE_RULE_PAGES.contains(&page).then(|| house_rules(lang, self.rules(), |about| about == page))
    }

    fn warning(lang: Lang, game: &Hockey) -> Option<Caution> {
        Some(danger::words(lang, Danger::of(game)?))
    }
}

/// What is to be decided, without a word of how.
pub fn decision(lang: Lang, game: &Hockey) -> String {
    let figure = game.decider().map(|figure| name(lang, figure)).unwrap_or_default();
    match game.phase() {
        Phase::Faceoff(faceoff) => match faceoff.due() {
            Some(side) => t!(lang, "hockey-ask-place", side, dot = faceoff.dot),
            None => t!(lang, "hockey-ask-toss"),
        },
        Phase::Play if game.carrier() != game.decider() => t!(lang, "hockey-ask-move", figure),
        Phase::Play if game.must_wait_to_shoot() => {
            t!(lang, "hockey-ask-opening", figure)
        }
        Phase::Play => t!(lang, "hockey-ask-carrier", figure),
        Phase::Pickup { .. } => t!(lang, "hockey-ask-pickup", figure),
        Phase::Touch { .. } if is_interception(game) => t!(lang, "hockey-ask-intercept", figure),
        Phase::Touch { .. } => t!(lang, "hockey-ask-receive", figure),
        Phase::Caught { .. } => t!(lang, "hockey-ask-caught", figure),
        Phase::Serve { .. } => t!(lang, "hockey-ask-serve", figure),
        Phase::Over(_) => t!(lang, "hockey-over"),
    }
}

/// A list item with the set's name, and those of its rules whose page of the guide is `wanted`.
pub fn house_rules(lang: Lang, rules: HouseRules, wanted: impl Fn(&str) -> bool) -> String {
    let HouseRules { fouls, opening_shots, passes_score } = rules;
    let notes = [
        t!(lang, if passes_score { "hockey-rule-passes-score" } else { "hockey-rule-no-pass-goals" }),
        t!(lang, "hockey-rule-fouls", fouls = <&str>::from(fouls)),
        t!(lang, if opening_shots { "hockey-rule-opening-shots" } else { "hockey-rule-no-opening-shots" }),
    ];
    let name =
        rules.name().map(|set| format!("**{}:**", t!(lang, "hockey-rule-set", set = <&str>::from(set))));
    let notes =
        HOUSE_RULE_PAGES.into_iter().zip(notes).filter(|(page, _)| wanted(page)).map(|(_, note)| note);
    format!("- {}", name.into_iter().chain(notes).collect::<Vec<_>>().join(" "))
}

/// "Red 4", "Blue goalie".
pub fn name(lang: Lang, figure: Figure) -> String {
    match figure.number() {
        Some(number) => t!(lang, "hockey-skater", side = figure.side(), number),
        None => t!(lang, "hockey-goalie", side = figure.side()),
    }
}

/// A skater's number, or the language's letter for a goalie.
pub fn mark(lang: Lang, figure: Figure) -> Option<char> {
    match figure.number() {
        Some(number) => char::from_digit(number.into(), 10),
        None => t!(lang, "picture-hockey-goalie").chars().next(),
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

/// What `figure` does by an action: "Red 4 skates east 2, to g14".
fn does(lang: Lang, game: &Hockey, figure: Figure, action: Action) -> Option<String> {
    let end = |dir, distance: u8| game.point_of(figure)?.ray(dir).nth(usize::from(distance).checked_sub(1)?);
    let skating = |key, dir, distance| Some(t!(lang, key, figure, dir, distance, to = end(dir, distance)?));
    let contact = |key, dir, distance| {
        let at = end(dir, distance)?;
        Some(t!(lang, key, figure, opponent = game.figure_at(at)?, at))
    };
    let plain = |key| Some(t!(lang, key, figure));
    match action {
        Action::Hold => plain("hockey-do-hold"),
        Action::Skate(dir, distance) => skating("hockey-do-skate", dir, distance),
        Action::Poke => plain("hockey-do-poke"),
        Action::SkateAndPoke(dir, distance) => skating("hockey-do-skate-and-poke", dir, distance),
        Action::Check(dir, distance) => contact("hockey-do-check", dir, distance),
        Action::Foul(dir, distance) => contact("hockey-do-foul", dir, distance),
        Action::Pass(dir) => {
            Some(t!(lang, "hockey-do-pass", figure, dir, receiver = game.receiver(figure, dir)?))
        }
        Action::Shoot(dir) => Some(t!(lang, "hockey-do-shoot", figure, dir)),
        Action::Keep => plain("hockey-do-keep"),
        Action::Take => plain("hockey-do-take"),
        Action::Let => plain("hockey-do-let"),
        Action::Freeze => plain("hockey-do-freeze"),
        Action::Serve(skater) => Some(t!(lang, "hockey-do-serve", figure = skater)),
        Action::Place(..) | Action::Toss(_) | Action::Horn => None,
    }
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
