//! The controls under a hockey board.

use super::pad::{Pad, alarming, hold_all};
use super::{goal, panels};
use crate::ai::hockey::Danger;
use crate::bot::discord::{BUTTONS_IN_A_ROW, Message};
use crate::bot::screens::game::GameScreens;
use crate::games::Game;
use crate::games::hockey::{Action, Figure, Formation, Hockey, formations};
use crate::locale::hockey::mark;
use crate::locale::{Lang, t};
use crate::play::hockey::{HockeyPanel, skip_targets};
use crate::play::request::hockey::{HockeyRequest, Menu, Tap};
use crate::play::{Control, MatchContext, Move, Problem, Style};
use crate::table::{Span, Table, UserId};

impl GameScreens for Hockey {
    const EMOJI: &'static str = "🏒";
    const ANIMATES_HIGHLIGHTS: bool = true;

    fn controls(
        MatchContext { table, lang, .. }: &MatchContext,
        game: &Hockey,
        menu: Option<&Move>,
    ) -> Vec<Vec<Control>> {
        if game.faceoff().is_some() {
            return vec![line_ups(game, *lang)];
        }
        let warns = table.settings.hints;
        let hold_all =
            (game.upcoming().len() > 1).then(|| hold_all(HockeyRequest::HoldAll, game, *lang, warns));
        let plan = has_waiting(table).then(|| Control::new(HockeyRequest::Plan, t!(lang, "hockey-pad-plan")));
        let saver = warns.then(|| Danger::last_saver(game)).flatten();
        let skip = |(index, figure): (usize, Figure)| {
            let mark = String::from_iter(mark(*lang, figure));
            let label = if index == 0 { t!(lang, "hockey-pad-skip", mark) } else { mark };
            let control = Control::new(HockeyRequest::SkipTo(figure), label).icon("⏭️");
            let mut skipped = game.move_order().take_while(|&other| other != figure);
            if skipped.any(|other| Some(other) == saver) { alarming(control) } else { control }
        };
        let mut rows = pad(game, *lang, menu, hold_all.into_iter().chain(plan).collect(), warns);
        let is_in_a_menu = menu.is_some_and(|menu| *menu != Move::Hockey(HockeyRequest::Menu(Menu::Top)));
        if let Some(last) = rows.last_mut().filter(|_| !is_in_a_menu) {
            let room = BUTTONS_IN_A_ROW.saturating_sub(last.len());
            last.extend(skip_targets(table, game).into_iter().take(room).enumerate().map(skip));
        }
        rows
    }

    fn lesson_controls(&self, lang: Lang, menu: Option<&Move>) -> Vec<Vec<Control>> {
        pad(self, lang, menu, Vec::new(), false)
    }

    fn panel(
        context: &MatchContext,
        game: &Hockey,
        user: UserId,
        panel: HockeyPanel,
    ) -> Result<Message, Problem> {
        panels::show(context, game, user, panel)
    }

    fn highlight(start: Hockey, actions: &[Action], lang: Lang) -> Option<Message> {
        goal::celebrate(start, actions, lang, true)
    }

    fn highlight_in_words(start: Hockey, actions: &[Action], lang: Lang) -> Option<Message> {
        goal::celebrate(start, actions, lang, false)
    }
}

fn pad(
    game: &Hockey,
    lang: Lang,
    menu: Option<&Move>,
    beside: Vec<Control>,
    warns: bool,
) -> Vec<Vec<Control>> {
    let request = |tap| match tap {
        Tap::Play(action) => Move::Act(action.to_string()).into(),
        Tap::Open(menu) => HockeyRequest::Menu(menu).into(),
    };
    let menu = if let Some(Move::Hockey(HockeyRequest::Menu(menu))) = menu { *menu } else { Menu::Top };
    Pad::new(game, lang, &request, warns).rows(menu, beside)
}

/// A formation in one tap, or the way to place each figure.
fn line_ups(game: &Hockey, lang: Lang) -> Vec<Control> {
    let offer = |(formation, action): (Formation, Action)| {
        let label = t!(lang, "hockey-formation", formation = formation.id());
        Control::new(Move::Act(action.to_string()), label).style(Style::Primary)
    };
    let freely =
        Control::new(HockeyRequest::Place { draft: Vec::new(), row: None }, t!(lang, "hockey-place-freely"));
    formations(game).into_iter().map(offer).chain([freely]).collect()
}

/// Whether anyone waits long enough for a plan to be of use: in a team, or in a slow match between people.
fn has_waiting(table: &Table) -> bool {
    let is_unhurried = table.settings.turn_time.is_none_or(|time| time > Span::minutes(10));
    table.roster.seated().count() > 2 || (is_unhurried && table.roster.people().count() > 1)
}
