//! The pad: the awaited figure's actions, each within two taps but for the poorest shots.
//!
//! The board, a plan, a lesson and a puzzle all show it.

use crate::ai::hockey::Danger;
use crate::bot::discord::BUTTONS_IN_A_ROW;
use crate::games::Game;
use crate::games::hockey::{Action, Direction, Hockey, Phase};
use crate::locale::{Lang, t};
use crate::play::hockey::controls::{arrow, control, in_menu};
use crate::play::hockey::{Fate, Forecast};
use crate::play::request::hockey::{HockeyRequest, Menu, Tap};
use crate::play::{Control, Request, Style};

/// Passes beyond this many get a menu, so that the row under the arrows has room for the rest.
const DIRECT_PASSES: usize = 3;
/// With the way to the others and the way back, they fill a row.
const BEST_SHOTS: usize = BUTTONS_IN_A_ROW - 2;

pub struct Pad<'a> {
    game: &'a Hockey,
    lang: Lang,
    /// What a tap asks for.
    request: &'a dyn Fn(Tap) -> Request,
    all: Vec<Forecast>,
    /// Whether choices that allow a goal are marked.
    warns: bool,
}

impl<'a> Pad<'a> {
    pub fn new(game: &'a Hockey, lang: Lang, request: &'a dyn Fn(Tap) -> Request, warns: bool) -> Pad<'a> {
        let all = Forecast::all(game);
        // If this figure can do nothing about a threat, a later one may: none of his choices is to blame.
        let is_up_to_him =
            || game.upcoming().len() == 1 || all.iter().any(|it| !Danger::follows(game, it.action));
        Pad { game, lang, request, warns: warns && is_up_to_him(), all }
    }

    /// At most four rows. Up to three controls go `beside` the arrows, one to a row.
    pub fn rows(&self, menu: Menu, beside: Vec<Control>) -> Vec<Vec<Control>> {
        let mut choices = in_menu(menu, &self.all);
        let is_move = self.game.phase() == Phase::Play;
        let last: Vec<Control> = if choices.is_empty() {
            let answers = self.all.iter().filter(|choice| !is_move && choice.heading().is_none());
            answers.map(|choice| self.choice(choice)).chain(self.shortcuts()).collect()
        } else {
            let others = (menu == Menu::Shots && choices.len() > BEST_SHOTS + 1).then(|| {
                choices.truncate(BEST_SHOTS);
                self.key(Tap::Open(Menu::AllShots), t!(self.lang, "hockey-menu-more-shots"))
            });
            let cancel = self.key(Tap::Open(Menu::Top), t!(self.lang, "hockey-pad-cancel"));
            choices.iter().map(|choice| self.choice(choice)).chain(others).chain([cancel]).collect()
        };
        // The arrows stay wherever there is room: the board does not jump, and a wrong one costs one tap.
        let mut rows =
            if is_move && last.len() <= BUTTONS_IN_A_ROW { self.arrows(beside) } else { Vec::new() };
        rows.push(last);
        rows
    }

    fn allows_goal(&self, choice: &Forecast) -> bool {
        self.warns && choice.fate != Some(Fate::OwnGoal) && Danger::follows(self.game, choice.action)
    }

    fn arrows(&self, beside: Vec<Control>) -> Vec<Vec<Control>> {
        use Direction::{E, N, NE, NW, S, SE, SW, W};
        let key = |dir: Option<Direction>| dir.map_or_else(|| self.hold_key(), |dir| self.arrow_key(dir));
        let mut beside = beside.into_iter();
        let compass =
            [[Some(NW), Some(N), Some(NE)], [Some(W), None, Some(E)], [Some(SW), Some(S), Some(SE)]];
        compass.map(|row| row.map(key).into_iter().chain(beside.next()).collect()).into()
    }

    /// No label: one wider than the arrows would push them out of line.
    fn hold_key(&self) -> Control {
        let key = self.key(Tap::Play(Action::Hold), String::new()).icon("✋");
        if self.warns && Danger::follows(self.game, Action::Hold) { alarming(key) } else { key }
    }

    fn arrow_key(&self, dir: Direction) -> Control {
        let choices = in_menu(Menu::Towards(dir), &self.all);
        let is_doomed = !choices.is_empty() && choices.iter().all(|choice| self.allows_goal(choice));
        let tap = match choices[..] {
            // Anything but a plain skate is spelt out before it is played.
            [only] if only.is_plain_skate() && !is_doomed => Tap::Play(only.action),
            _ => Tap::Open(Menu::Towards(dir)),
        };
        let style = if choices.iter().any(|choice| choice.picks_up) { Style::Success } else { Style::Plain };
        let key = Control {
            style,
            is_enabled: !choices.is_empty(),
            ..self.key(tap, String::new()).icon(arrow(dir))
        };
        if is_doomed { alarming(key) } else { key }
    }

    /// A control for each kind of action beyond skating that is legal; where there is little choice, the actions.
    fn shortcuts(&self) -> Vec<Control> {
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
        let controls = |(menu, key, direct): (Menu, &str, usize)| {
            let choices = in_menu(menu, &self.all);
            if choices.len() <= direct {
                return choices.iter().map(|choice| self.choice(choice)).collect();
            }
            let style = match menu {
                _ if choices.iter().any(Forecast::is_good_news) => Style::Success,
                Menu::Passes | Menu::Pokes => Style::Primary,
                _ => Style::Plain,
            };
            vec![self.key(Tap::Open(menu), t!(self.lang, key)).style(style)]
        };
        kinds.into_iter().flat_map(controls).collect()
    }

    fn key(&self, tap: Tap, label: String) -> Control {
        Control::new((self.request)(tap), label)
    }

    fn choice(&self, choice: &Forecast) -> Control {
        let control = control(choice, (self.request)(Tap::Play(choice.action)), self.game, self.lang);
        if !self.allows_goal(choice) {
            return control;
        }
        Control {
            label: t!(self.lang, "hockey-will-allow-goal", what = control.label),
            style: Style::Danger,
            ..control
        }
    }
}

/// Marks a key that has no room for words, and not by colour alone.
pub fn alarming(key: Control) -> Control {
    Control { label: format!("{}!", key.label), style: Style::Danger, ..key }
}

pub fn hold_all(request: HockeyRequest, game: &Hockey, lang: Lang, warns: bool) -> Control {
    let control = Control::new(request, t!(lang, "hockey-pad-hold-all"));
    if warns && Danger::follows(game, Action::Hold) {
        control.icon("⚠️").style(Style::Danger)
    } else {
        control
    }
}
