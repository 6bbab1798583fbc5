//! The rink for those who do not see the picture.

use super::list;
use crate::games::Side;
use crate::games::hockey::{Direction, Figure, Hockey, PENALTY_TURNS, POSSESSION_LIMIT, Phase, Point, Puck};
use crate::locale::{Lang, Wording, t};

pub fn alt_text(lang: Lang, game: &Hockey) -> String {
    let title = t!(lang, "hockey-view-title", standing = Hockey::standing(lang, game));
    let teams = Side::BOTH.map(|side| team(lang, game, side));
    let parts = [Some(title), Some(Hockey::question(lang, game)), puck(lang, game)].into_iter().chain(teams);
    parts.flatten().collect::<Vec<_>>().join(" ")
}

pub fn text_view(lang: Lang, game: &Hockey) -> String {
    let mut lines = vec![Some(t!(lang, "hockey-view-rink"))];
    lines.extend(Side::BOTH.map(|side| team(lang, game, side)));
    lines.extend(Figure::all().map(|figure| benched(lang, game, figure)));
    lines.extend([puck(lang, game), possession(lang, game), mover(lang, game), passes(lang, game)]);
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn team(lang: Lang, game: &Hockey, side: Side) -> Option<String> {
    let entry = |(figure, at): (Figure, Point)| match figure.number() {
        Some(number) => t!(lang, "hockey-view-skater", number, at, speed = game.speed_of(figure)),
        None => t!(lang, "hockey-view-goalie", at, speed = game.speed_of(figure)),
    };
    let figures = list(game.on_ice(side).map(entry));
    (!figures.is_empty()).then(|| t!(lang, "hockey-view-team", side, figures))
}

fn benched(lang: Lang, game: &Hockey, figure: Figure) -> Option<String> {
    let turns = PENALTY_TURNS.saturating_sub(game.bench_count(figure)?);
    Some(t!(lang, "hockey-view-benched", figure, turns))
}

fn puck(lang: Lang, game: &Hockey) -> Option<String> {
    let at = game.puck_point()?;
    Some(match (game.puck()?, game.slide_path().last()) {
        (Puck::Carried(figure), _) => t!(lang, "hockey-view-carried", figure, at),
        (Puck::Loose(puck), Some(&to)) => t!(lang, "hockey-view-sliding", at, to, side = puck.by.side()),
        (Puck::Loose(_), None) => t!(lang, "hockey-view-loose", at),
    })
}

fn possession(lang: Lang, game: &Hockey) -> Option<String> {
    let turns = game.possession().filter(|possession| possession.turns > 0)?.turns;
    Some(t!(lang, "hockey-view-possession", turns, limit = POSSESSION_LIMIT))
}

fn mover(lang: Lang, game: &Hockey) -> Option<String> {
    let figure = game.decider().filter(|_| game.phase() == Phase::Play)?;
    Some(t!(lang, "hockey-view-reach", figure, reach = game.reach_of(figure)))
}

fn passes(lang: Lang, game: &Hockey) -> Option<String> {
    let carrier = game.carrier().filter(|&carrier| game.decider() == Some(carrier))?;
    let pass = |dir| Some(t!(lang, "hockey-view-pass", dir, figure = game.receiver(carrier, dir)?));
    let passes = list(Direction::ALL.into_iter().filter_map(pass));
    (!passes.is_empty()).then(|| t!(lang, "hockey-view-passes", passes))
}
