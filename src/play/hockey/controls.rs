//! A figure's actions as controls, and the groups that they fall into.

use super::forecast::{Fate, Forecast};
use crate::games::hockey::{Action, Direction, Hockey};
use crate::locale::Lang;
use crate::play::controls::{Control, Style};
use crate::play::request::Request;
use crate::play::request::hockey::Menu;

/// Those among `all` that a menu holds: goals first, then skates, and shots by their promise.
pub fn in_menu(menu: Menu, all: &[Forecast]) -> Vec<Forecast> {
    let belongs = |forecast: &Forecast| match (menu, forecast.action) {
        (Menu::Towards(way), action) => action.skating().is_some_and(|(dir, _)| dir == way),
        (Menu::PickUps, Action::Skate(..)) => forecast.picks_up,
        (Menu::Passes, Action::Pass(_))
        | (Menu::Shots | Menu::AllShots, Action::Shoot(_))
        | (Menu::Pokes, Action::Poke | Action::SkateAndPoke(..))
        | (Menu::Hits, Action::Check(..) | Action::Foul(..)) => true,
        _ => false,
    };
    let mut choices: Vec<Forecast> = all.iter().copied().filter(belongs).collect();
    if menu == Menu::PickUps {
        // The shortest in each direction; the longer ones are under its arrow.
        choices.dedup_by_key(|choice| choice.heading());
    }
    if matches!(menu, Menu::Shots | Menu::AllShots) {
        choices.sort_by_key(Forecast::rank_as_a_shot);
    } else {
        choices.sort_by_key(|choice| {
            (choice.fate != Some(Fate::Goal), !matches!(choice.action, Action::Skate(..)))
        });
    }
    choices
}

/// The control that asks for `request`, and says what its action will do.
pub fn control(choice: &Forecast, request: Request, game: &Hockey, lang: Lang) -> Control {
    let icon = choice.heading().map(arrow);
    let point = choice.to.map(|to| to.to_string());
    Control { icon, style: style(choice), point, ..Control::new(request, choice.label(lang, game)) }
}

pub fn style(choice: &Forecast) -> Style {
    match (choice.action, choice.fate) {
        _ if choice.is_good_news() => Style::Success,
        (Action::Foul(..), _) | (_, Some(Fate::OwnGoal)) => Style::Danger,
        (Action::Let, _) | (_, Some(Fate::Interceptable(_) | Fate::Icing)) => Style::Plain,
        _ => Style::Primary,
    }
}

pub fn arrow(dir: Direction) -> &'static str {
    ["⬆️", "↗️", "➡️", "↘️", "⬇️", "↙️", "⬅️", "↖️"][dir as usize]
}
