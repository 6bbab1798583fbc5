//! The pad: every action of the awaited figure within two taps. The board, a plan and a lesson all show it.

use crate::bot::discord::BUTTONS_IN_A_ROW;
use crate::games::hockey::{Action, Direction, Hockey, Phase};
use crate::locale::{Lang, t};
use crate::play::hockey::Forecast;
use crate::play::hockey::controls::{arrow, control, in_menu};
use crate::play::request::hockey::{Menu, Tap};
use crate::play::{Control, Request, Style};

/// Passes beyond this many get a menu, so that the row under the arrows has room for the rest.
const DIRECT_PASSES: usize = 3;

pub struct Pad<'a> {
    pub game: &'a Hockey,
    pub lang: Lang,
    /// What a tap asks for.
    pub request: &'a dyn Fn(Tap) -> Request,
}

impl Pad<'_> {
    /// At most four rows. Up to three controls go `beside` the arrows, one to a row.
    pub fn rows(&self, menu: Menu, beside: Vec<Control>) -> Vec<Vec<Control>> {
        let all = Forecast::all(self.game);
        let choices = in_menu(menu, &all);
        let is_move = self.game.phase() == Phase::Play;
        let last: Vec<Control> = if choices.is_empty() {
            let answers = all.iter().filter(|choice| !is_move && choice.heading().is_none());
            answers.map(|choice| self.choice(choice)).chain(self.shortcuts(&all)).collect()
        } else {
            let cancel = self.key(Tap::Open(Menu::Top), t!(self.lang, "hockey-pad-cancel"));
            choices.iter().map(|choice| self.choice(choice)).chain([cancel]).collect()
        };
        // The arrows stay wherever there is room: the board does not jump, and a wrong one costs one tap.
        let mut rows =
            if is_move && last.len() <= BUTTONS_IN_A_ROW { self.arrows(&all, beside) } else { Vec::new() };
        rows.push(last);
        rows
    }

    fn arrows(&self, all: &[Forecast], beside: Vec<Control>) -> Vec<Vec<Control>> {
        use Direction::{E, N, NE, NW, S, SE, SW, W};
        let key = |dir: Option<Direction>| match dir {
            Some(dir) => self.arrow_key(dir, all),
            // No label: one wider than the arrows would push them out of line.
            None => self.key(Tap::Play(Action::Hold), String::new()).icon("✋"),
        };
        let mut beside = beside.into_iter();
        let compass =
            [[Some(NW), Some(N), Some(NE)], [Some(W), None, Some(E)], [Some(SW), Some(S), Some(SE)]];
        compass.map(|row| row.map(key).into_iter().chain(beside.next()).collect()).into()
    }

    fn arrow_key(&self, dir: Direction, all: &[Forecast]) -> Control {
        let choices = in_menu(Menu::Towards(dir), all);
        let tap = match choices[..] {
            // Anything but a plain skate is spelt out before it is played.
            [only] if only.is_plain_skate() => Tap::Play(only.action),
            _ => Tap::Open(Menu::Towards(dir)),
        };
        let style = if choices.iter().any(|choice| choice.picks_up) { Style::Success } else { Style::Plain };
        Control { style, is_enabled: !choices.is_empty(), ..self.key(tap, String::new()).icon(arrow(dir)) }
    }

    /// A control for each kind of action beyond skating that is legal; where there is little choice, the actions.
    fn shortcuts(&self, all: &[Forecast]) -> Vec<Control> {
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
            let choices = in_menu(menu, all);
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
        control(choice, (self.request)(Tap::Play(choice.action)), self.game, self.lang)
    }
}
