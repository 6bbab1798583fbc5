//! A match in Discord's terms: its controls as buttons, its players as names and mentions.

use crate::bot::discord::{
    Button, ButtonStyle, CustomId, MAX_OPTIONS, Row, button, emoji, link_button, markup, menu, rows,
};
use crate::games::{Outcome, with_game};
use crate::locale::{Wording, t};
use crate::play::{Control, MatchContext, Request, Style};
use crate::table::{Ending, PlayerId, Status, Time, Verdict};

/// Four rows of five. The fifth row is for the controls under the moves.
const MOST_BUTTONS: usize = 20;

/// Each group starts a row. `custom_id` says what a tap on a control stands for.
pub fn control_rows(groups: Vec<Vec<Control>>, custom_id: &dyn Fn(Request) -> CustomId) -> Vec<Row> {
    let as_button = |Control { request, label, icon, style, point, is_enabled }| {
        let custom_id = custom_id(request);
        let label = Some(label).filter(|label: &String| !label.is_empty()).or(point);
        let mut button = label.map_or(Button::new(custom_id.to_string()), |label| button(custom_id, label));
        if let Some(icon) = icon {
            button = button.emoji(emoji(icon));
        }
        button.disabled(!is_enabled).style(match style {
            Style::Plain => ButtonStyle::Secondary,
            Style::Primary => ButtonStyle::Primary,
            Style::Success => ButtonStyle::Success,
            Style::Danger => ButtonStyle::Danger,
        })
    };
    let lay_out = |group: Vec<Control>| match group.len() {
        ..=MOST_BUTTONS => rows(group.into_iter().map(as_button)),
        _ => group.chunks(MAX_OPTIONS).filter_map(|points| menu_of_points(points, custom_id)).collect(),
    };
    groups.into_iter().flat_map(lay_out).collect()
}

/// On a set's dense map, a push can have more cells than a message has buttons.
fn menu_of_points(controls: &[Control], custom_id: &dyn Fn(Request) -> CustomId) -> Option<Row> {
    let option = |control: &Control| {
        let words: Vec<&str> = control.point.as_deref().into_iter().chain(control.icon).collect();
        (custom_id(control.request.clone()), words.join(" "))
    };
    let range = format!("{} … {}", controls.first()?.point.as_ref()?, controls.last()?.point.as_ref()?);
    menu(&range, &controls.iter().map(option).collect::<Vec<_>>(), None)
}

// Visible only in `bot/`, so that `play/` cannot come to depend on them.
impl MatchContext {
    pub(in crate::bot) fn custom_id(&self, request: Request) -> CustomId {
        CustomId::Match { id: self.table.id, prompt: self.table.prompt, request }
    }

    /// A grey button of the current prompt.
    pub(in crate::bot) fn button(&self, request: impl Into<Request>, label: String) -> Button {
        button(self.custom_id(request.into()), label)
    }

    pub(in crate::bot) fn rows(&self, groups: Vec<Vec<Control>>) -> Vec<Row> {
        control_rows(groups, &|request| self.custom_id(request))
    }

    pub(in crate::bot) fn go_to_match(&self) -> Button {
        link_button(markup::room_url(&self.table.venue), t!(self.lang, "button-go-to-match"))
    }

    pub(in crate::bot) fn name(&self, player: PlayerId) -> String {
        markup::name(self.lang, &self.table.roster[player].who)
    }

    /// Mentions for people, and names for the rest.
    pub(in crate::bot) fn mentions(&self, players: &[PlayerId]) -> String {
        let mention = |&player: &PlayerId| {
            self.table.roster[player].user().map_or_else(|| self.name(player), markup::mention)
        };
        players.iter().map(mention).collect::<Vec<_>>().join(", ")
    }

    /// A line that names the winners, once there are any.
    pub(in crate::bot) fn congratulation(&self) -> Option<String> {
        let Status::Finished(Ending { outcome: Outcome::Won(side), verdict }) = self.table.status else {
            return None;
        };
        let names: Vec<String> = match self.table.club(side) {
            Some(club) => vec![markup::escape(&club.name)],
            None => self.table.named_for(side).into_iter().map(|player| self.name(player)).collect(),
        };
        let words = with_game!(self.table.game, <G> => G::congratulation(self.lang, side, names.join(", ")));
        (!names.is_empty() && verdict != Verdict::NoShow).then_some(words)
    }

    pub(in crate::bot) fn timestamp(&self, time: Time) -> String {
        markup::relative_time(self.wall_time_of(time))
    }

    /// "Time runs out in 2 minutes", if a clock is to run.
    pub(in crate::bot) fn time_limit(&self) -> Option<String> {
        Some(t!(self.lang, "board-time-limit", when = markup::relative_time(self.runs_out()?)))
    }
}
