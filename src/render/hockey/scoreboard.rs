//! Above the rink: who decides what, the score, and how long is left.

use std::time::Duration;

use super::rink::SIZE;
use crate::games::hockey::{Figure, Hockey, Length, PERIODS, Phase};
use crate::games::{Game, Side};
use crate::locale::hockey::mark;
use crate::locale::{Lang, t};
use crate::render::Extras;
use crate::render::headline::{Badge, HEADER_HEIGHT, Headline, token};
use crate::render::paint::{Area, Frame, Icon, Ink, Text, xy};

const MIDDLE: i32 = HEADER_HEIGHT / 2;
const SCORE: Area = Area::around(xy(676, MIDDLE), 204, 60);
const TIME_ROOM: i32 = 160;

pub fn paint(frame: &mut Frame, game: &Hockey, headline: &Headline, clock: Option<Duration>, lang: Lang) {
    headline.paint(frame, SCORE.left - 12);
    frame.panel(SCORE, 14, Ink::Night);
    Text::new(":", 36, Ink::Mist).centred_on(frame, SCORE.centre() - xy(0, 3));
    for (side, outwards) in [(Side::Red, -1), (Side::Blue, 1)] {
        token(frame, SCORE.centre() + xy(outwards * 81, 0), 9, side, None);
        let goals = Text::new(game.score()[side].to_string(), 48, Ink::White);
        goals.within(54).centred_on(frame, SCORE.centre() + xy(outwards * 37, 0));
    }

    let period = || t!(lang, "picture-hockey-period", period = game.period(), periods = PERIODS);
    let is_over = game.outcome().is_some();
    let turn = if is_over { game.turns() } else { game.turns().saturating_add(1) };
    let (length, now) = match (game.length(), clock) {
        (Length::Goals(goals), _) => {
            (t!(lang, "picture-hockey-first-to", goals), t!(lang, "picture-hockey-turn", turn))
        }
        (Length::Turns(turns), _) => (period(), t!(lang, "picture-hockey-turn-of", turn, turns)),
        (Length::Clock, Some(left)) => {
            (period(), format!("{}:{:02}", left.as_secs() / 60, left.as_secs() % 60))
        }
        (Length::Clock, None) => (period(), t!(lang, "picture-hockey-turn", turn)),
    };
    let right = SIZE.x - 20;
    Text::new(length, 21, headline.ink()).within(TIME_ROOM).ending_at(frame, xy(right, MIDDLE - 16));
    Text::new(now, 26, headline.ink()).within(TIME_ROOM).ending_at(frame, xy(right, MIDDLE + 14));
}

pub fn headline(game: &Hockey, extras: &Extras, lang: Lang) -> Headline {
    let key = match game.phase() {
        Phase::Pickup { .. } => "picture-hockey-pickup",
        Phase::Touch { .. } => "picture-hockey-touch",
        Phase::Caught { .. } => "picture-hockey-caught",
        Phase::Serve { .. } => "picture-hockey-serve",
        _ => "picture-hockey-move",
    };
    if let Some(outcome) = extras.outcome.or(game.outcome()) {
        Headline::result(outcome, extras, lang)
    } else if let Some(figure) = game.decider() {
        about(figure, key, lang)
    } else if let Some(side) = game.faceoff().and_then(|faceoff| faceoff.due()) {
        Headline::new(Badge::Token(side, None), t!(lang, "picture-hockey-line-up", side))
    } else {
        Headline::new(Badge::Icon(Icon::Sparkle, Ink::Gold), t!(lang, "picture-hockey-faceoff"))
    }
}

/// The message `key`, which takes the figure's name.
pub fn about(figure: Figure, key: &str, lang: Lang) -> Headline {
    let side = figure.side();
    let name = match figure.number() {
        Some(number) => t!(lang, "picture-hockey-skater-name", side, number),
        None => t!(lang, "picture-hockey-goalie-name", side),
    };
    Headline::new(Badge::Token(side, mark(lang, figure)), t!(lang, key, figure = name))
}
