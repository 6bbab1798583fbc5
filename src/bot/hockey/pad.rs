//! The pad: every action of the awaited figure within two taps. The board and a private plan both show it.

use std::fmt;
use std::str::FromStr;

use serenity::all::{ButtonStyle, CreateButton};

use super::forecast::{Fate, Forecast};
use crate::bot::message::{Row, button, emoji, rows};
use crate::games::UnknownAction;
use crate::games::hockey::{Action, Direction, Hockey, Phase};
use crate::locale::{Lang, t};

/// Passes beyond this many get a menu, so that the row under the arrows has room for the rest.
const DIRECT_PASSES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    Play(Action),
    Open(Menu),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Menu {
    #[default]
    Top,
    Towards(Direction),
    Passes,
    Shots,
    PickUps,
    Pokes,
    Hits,
}

const NAMED_MENUS: [(&str, Menu); 6] = [
    ("top", Menu::Top),
    ("pass", Menu::Passes),
    ("shoot", Menu::Shots),
    ("fetch", Menu::PickUps),
    ("poke", Menu::Pokes),
    ("hit", Menu::Hits),
];

impl Menu {
    fn offers(self, forecast: &Forecast) -> bool {
        match (self, forecast.action) {
            (Menu::Towards(way), action) => action.skating().is_some_and(|(dir, _)| dir == way),
            (Menu::PickUps, Action::Skate(..)) => forecast.picks_up,
            (Menu::Passes, Action::Pass(_))
            | (Menu::Shots, Action::Shoot(_))
            | (Menu::Pokes, Action::Poke | Action::SkateAndPoke(..))
            | (Menu::Hits, Action::Check(..) | Action::Foul(..)) => true,
            _ => false,
        }
    }

    fn choices(self, all: &[Forecast]) -> Vec<Forecast> {
        let mut choices: Vec<Forecast> = all.iter().copied().filter(|choice| self.offers(choice)).collect();
        if self == Menu::PickUps {
            // The shortest in each direction; the longer ones are under its arrow.
            choices.dedup_by_key(|choice| heading(choice.action));
        }
        choices.sort_by_key(|choice| {
            (choice.fate != Some(Fate::Goal), !matches!(choice.action, Action::Skate(..)))
        });
        choices
    }
}

impl fmt::Display for Menu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Menu::Towards(dir) => dir.id(),
            named => NAMED_MENUS.iter().find(|(_, menu)| menu == named).map_or("", |(spelling, _)| spelling),
        })
    }
}

impl FromStr for Menu {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Menu, UnknownAction> {
        let named = NAMED_MENUS.into_iter().find(|(spelling, _)| *spelling == text);
        named.map_or_else(|| text.parse().map(Menu::Towards), |(_, menu)| Ok(menu))
    }
}

pub struct Pad<'a> {
    pub game: &'a Hockey,
    pub lang: Lang,
    pub custom_id: &'a dyn Fn(Tap) -> String,
}

impl Pad<'_> {
    /// At most four rows. Up to three buttons go `beside` the arrows, one to a row.
    pub fn rows(&self, menu: Menu, beside: impl IntoIterator<Item = CreateButton>) -> Vec<Row> {
        let all = Forecast::all(self.game);
        let choices = menu.choices(&all);
        let is_move = self.game.phase() == Phase::Play;
        let last = rows(if choices.is_empty() {
            let answers = all.iter().filter(|choice| !is_move && heading(choice.action).is_none());
            answers.map(|choice| self.choice(choice)).chain(self.shortcuts(&all)).collect::<Vec<_>>()
        } else {
            let cancel = self.opener(Menu::Top, t!(self.lang, "hockey-pad-cancel"));
            choices.iter().map(|choice| self.choice(choice)).chain([cancel]).collect()
        });
        // The arrows stay wherever there is room: the board does not jump, and a wrong one costs one tap.
        if is_move && last.len() <= 1 { [self.arrows(&all, beside), last].concat() } else { last }
    }

    fn arrows(&self, all: &[Forecast], beside: impl IntoIterator<Item = CreateButton>) -> Vec<Row> {
        use Direction::{E, N, NE, NW, S, SE, SW, W};
        let key = |dir: Option<Direction>| match dir {
            Some(dir) => self.arrow_key(dir, all),
            // No label: one wider than the arrows would push them out of line.
            None => CreateButton::new((self.custom_id)(Tap::Play(Action::Hold)))
                .style(ButtonStyle::Secondary)
                .emoji(emoji("✋")),
        };
        let mut beside = beside.into_iter();
        let compass =
            [[Some(NW), Some(N), Some(NE)], [Some(W), None, Some(E)], [Some(SW), Some(S), Some(SE)]];
        compass.map(|row| Row::Buttons(row.map(key).into_iter().chain(beside.next()).collect())).into()
    }

    fn arrow_key(&self, dir: Direction, all: &[Forecast]) -> CreateButton {
        let choices = Menu::Towards(dir).choices(all);
        let tap = match choices[..] {
            // Anything but a plain skate is spelt out before it is played.
            [only] if only.is_plain_skate() => Tap::Play(only.action),
            _ => Tap::Open(Menu::Towards(dir)),
        };
        let fetches = choices.iter().any(|choice| choice.picks_up);
        CreateButton::new((self.custom_id)(tap))
            .emoji(emoji(arrow(dir)))
            .style(if fetches { ButtonStyle::Success } else { ButtonStyle::Secondary })
            .disabled(choices.is_empty())
    }

    /// A button for each kind of action beyond skating that is legal; where there is little choice, the actions.
    fn shortcuts(&self, all: &[Forecast]) -> Vec<CreateButton> {
        let shots = if matches!(self.game.phase(), Phase::Caught { .. }) {
            "hockey-menu-clear"
        } else {
            "hockey-menu-shoot"
        };
        let kinds = [
            (Menu::Shots, shots, 1),
            (Menu::Passes, "hockey-menu-pass", DIRECT_PASSES),
            (Menu::PickUps, "hockey-menu-pick-up", 1),
            (Menu::Pokes, "hockey-menu-poke", 1),
            // A foul is never one slip of the thumb away.
            (Menu::Hits, "hockey-menu-hit", 0),
        ];
        let buttons = |(menu, key, direct): (Menu, &str, usize)| {
            let choices = menu.choices(all);
            if choices.len() <= direct {
                return choices.iter().map(|choice| self.choice(choice)).collect();
            }
            let style = match menu {
                _ if choices.iter().any(is_good_news) => ButtonStyle::Success,
                Menu::Passes | Menu::Pokes => ButtonStyle::Primary,
                _ => ButtonStyle::Secondary,
            };
            vec![self.opener(menu, t!(self.lang, key)).style(style)]
        };
        kinds.into_iter().flat_map(buttons).collect()
    }

    fn opener(&self, menu: Menu, label: String) -> CreateButton {
        button((self.custom_id)(Tap::Open(menu)), label)
    }

    fn choice(&self, choice: &Forecast) -> CreateButton {
        let style = match (choice.action, choice.fate) {
            _ if is_good_news(choice) => ButtonStyle::Success,
            (Action::Foul(..), _) | (_, Some(Fate::OwnGoal)) => ButtonStyle::Danger,
            (Action::Let, _) | (_, Some(Fate::Interceptable(_) | Fate::Icing)) => ButtonStyle::Secondary,
            _ => ButtonStyle::Primary,
        };
        let button = button((self.custom_id)(Tap::Play(choice.action)), choice.label(self.lang, self.game))
            .style(style);
        match heading(choice.action) {
            Some(dir) => button.emoji(emoji(arrow(dir))),
            None => button,
        }
    }
}

pub fn is_good_news(choice: &Forecast) -> bool {
    choice.picks_up || choice.fate == Some(Fate::Goal)
}

/// The direction that an action names.
pub fn heading(action: Action) -> Option<Direction> {
    match action {
        Action::Pass(dir) | Action::Shoot(dir) => Some(dir),
        _ => action.skating().map(|(dir, _)| dir),
    }
}

fn arrow(dir: Direction) -> &'static str {
    ["⬆️", "↗️", "➡️", "↘️", "⬇️", "↙️", "⬅️", "↖️"][dir as usize]
}
