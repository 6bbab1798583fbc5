//! What a person is offered, and the controls that every game's board has.

use super::context::MatchContext;
use super::request::{Panel, Request, TableRequest};
use crate::ai::Level;
use crate::locale::t;

/// Something to tap.
#[derive(Clone, Debug)]
pub struct Control {
    pub request: Request,
    /// Empty where its icon or its point says it all.
    pub label: String,
    pub icon: Option<&'static str>,
    pub style: Style,
    /// The name of the place on the board that it is about, such as `c4`.
    pub point: Option<String>,
    pub is_enabled: bool,
}

#[derive(Clone, Copy, Debug, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    Plain,
    Primary,
    Success,
    Danger,
}

impl Control {
    pub fn new(request: impl Into<Request>, label: String) -> Control {
        Control {
            request: request.into(),
            label,
            icon: None,
            style: Style::Plain,
            point: None,
            is_enabled: true,
        }
    }

    pub fn style(self, style: Style) -> Control {
        Control { style, ..self }
    }

    pub fn icon(self, icon: &'static str) -> Control {
        Control { icon: Some(icon), ..self }
    }
}

/// What takes the place of moves while a seat is open or the match is paused.
pub fn while_interrupted(context: &MatchContext) -> Vec<Control> {
    let lang = context.lang;
    match context.table.roster.vacant_side() {
        Some(side) => {
            let take = Control::new(TableRequest::TakeSeat(side), t!(lang, "button-take-seat"));
            let computer = TableRequest::AddComputer(side, Level::Normal, None);
            let computer = Control::new(computer, t!(lang, "button-computer-steps-in"));
            let claim = Control::new(TableRequest::Claim, t!(lang, "button-claim"));
            let computer = context.table.is_casual().then_some(computer);
            [take.style(Style::Success)].into_iter().chain(computer).chain([claim]).collect()
        }
        None if context.table.paused_by_moderator => Vec::new(),
        None => vec![Control::new(TableRequest::Resume, t!(lang, "button-resume")).style(Style::Success)],
    }
}

/// What takes their place while the board is behind the match.
pub fn while_behind(context: &MatchContext) -> Vec<Control> {
    let catch_up = Control::new(TableRequest::Repost, t!(context.lang, "button-continue-here"));
    let more = Control::new(Panel::More, t!(context.lang, "button-more"));
    [catch_up.style(Style::Primary)].into_iter().chain(open_board(context)).chain([more]).collect()
}

pub fn open_board(context: &MatchContext) -> Option<Control> {
    context.has_live_board.then(|| Control::new(Panel::LiveBoard, t!(context.lang, "button-open-board")))
}

/// What stands under the moves on every running match's board.
pub fn under_the_moves(context: &MatchContext) -> Vec<Control> {
    let MatchContext { table, lang, .. } = context;
    let take_back = Control::new(TableRequest::TakeBack, t!(lang, "button-take-back")).icon("↩️");
    let offers_hint = table.settings.hints && !table.awaited_people().is_empty();
    let controls = [
        table.may_take_back().map(|_| take_back),
        offers_hint.then(|| Control::new(Panel::Hint, t!(lang, "button-hint"))),
        open_board(context),
        Some(Control::new(Panel::HowToPlay, t!(lang, "button-how-to-play"))),
        Some(Control::new(Panel::More, t!(lang, "button-more"))),
    ];
    controls.into_iter().flatten().collect()
}
