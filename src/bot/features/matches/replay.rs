//! A closed match, one step at a time. Only a spectator's views and public events are ever shown.

use crate::bot::discord::custom_id::ReplayPage;
use crate::bot::discord::markup::subtext;
use crate::bot::discord::{ButtonStyle, MAX_CONTENT, MAX_OPTIONS, Message, Row, button, menu};
use crate::bot::screens::GameScreens;
use crate::games::{Timeline, parse_actions, with_game};
use crate::locale::t;
use crate::locale::text::{last_lines, length};
use crate::play::MatchContext;
use crate::render::Extras;
use crate::render::club::over_the_board;
use crate::table::{Entry, actions_of};

/// A long jump is a tenth of the match, and at least this many steps.
const SHORTEST_JUMP: usize = 5;

/// `in_words` adds the position as text. A step past the end is the last.
pub fn page(context: &MatchContext, log: &[Entry], page: ReplayPage, in_words: bool) -> Message {
    with_game!(context.table.game.restarted(), start => {
        let replay = Replay::of(start.clone(), parse_actions(&start, &actions_of(log)));
        let at = match page {
            ReplayPage::Step(step) => step.min(replay.last()),
            ReplayPage::Before(index) => replay.steps.iter().rposition(|step| step.moment <= index).unwrap_or(0),
            ReplayPage::Chart | ReplayPage::TurningPoint(_) | ReplayPage::Practice(_) => 0,
        };
        replay.message(context, at, in_words).with_rows(replay.controls(context, at))
    })
}

struct Replay<G: GameScreens> {
    start: G,
    actions: Vec<G::Action>,
    timeline: Timeline<G>,
    /// The start, then each action that spectators saw. A highlight has a step of its own before its board.
    steps: Vec<Step>,
}

struct Step {
    moment: usize,
    is_highlight: bool,
}

impl<G: GameScreens> Replay<G> {
    fn of(start: G, actions: Vec<G::Action>) -> Self {
        let timeline = Timeline::of(start.clone(), &actions);
        let mut steps = Vec::new();
        for moment in (0..timeline.moments.len()).filter(|&at| at == 0 || !timeline.events(at).is_empty()) {
            steps
                .extend(timeline.moments[moment].is_highlight.then_some(Step { moment, is_highlight: true }));
            steps.push(Step { moment, is_highlight: false });
        }
        Replay { start, actions, timeline, steps }
    }

    fn last(&self) -> usize {
        self.steps.len() - 1
    }

    fn message(&self, context: &MatchContext, at: usize, in_words: bool) -> Message {
        let lang = context.lang;
        let Step { moment, is_highlight } = self.steps[at];
        let view = self.timeline.moments[moment].view.clone();
        let place = t!(lang, "replay-step", step = at + 1, steps = self.steps.len());
        let heading = format!(
            "**{place}**\n{}",
            subtext(&format!("{} · {}", context.title(), G::standing(lang, &view)))
        );

        let highlight = is_highlight.then(|| G::highlight(self.start.clone(), &self.actions[..moment], lang));
        if let Some(highlight) = highlight.flatten() {
            let words = highlight.content.as_deref().unwrap_or_default();
            return Message { file: highlight.file, ..Message::text(format!("{heading}\n{words}")) };
        }

        let mut lines = G::commentary(lang, self.timeline.events(moment));
        lines.extend((at == 0).then(|| t!(lang, "replay-start")));
        lines.extend(in_words.then(|| G::text_view(lang, &view)));
        let Extras { teams, clubs, outcome, .. } = context.extras();
        let mut extras = Extras { teams, clubs, ..Extras::default() };
        if at == self.last() {
            extras.outcome = outcome;
            lines.extend(context.closing_words().map(|words| format!("**{words}**")));
        }
        let told = last_lines(&lines, MAX_CONTENT - length(&heading)).join("\n");
        let picture = G::board(&view, self.timeline.stage_events(moment), &extras, lang);
        let picture = over_the_board(extras.clubs.as_ref(), picture);
        Message::text(format!("{heading}\n{told}")).with_picture("board", &picture, G::alt_text(lang, &view))
    }

    fn controls(&self, context: &MatchContext, at: usize) -> Vec<Row> {
        let lang = context.lang;
        let id = context.table.id;
        let last = self.last();
        let go = |control: &str, to: usize, label: String| {
            button(ReplayPage::Step(to.min(last)).custom_id(id, control), label).disabled(to.min(last) == at)
        };
        let jump = (last / 10).max(SHORTEST_JUMP);
        let mut rows = vec![
            Row::Buttons(vec![
                go("first", 0, t!(lang, "replay-button-first")),
                go("back", at.saturating_sub(1), t!(lang, "replay-button-back")).style(ButtonStyle::Primary),
                go("next", at + 1, t!(lang, "replay-button-next")).style(ButtonStyle::Primary),
                go("last", last, t!(lang, "replay-button-last")),
            ]),
            Row::Buttons(vec![
                go("far-back", at.saturating_sub(jump), t!(lang, "replay-button-jump-back", steps = jump)),
                go("far-on", at + jump, t!(lang, "replay-button-jump-on", steps = jump)),
                button(ReplayPage::Chart.custom_id(id, "review"), t!(lang, "button-review")),
            ]),
        ];
        rows.extend(self.highlights_menu(context, at));
        rows
    }

    /// The highlights around step `at`, as many as a menu holds.
    fn highlights_menu(&self, context: &MatchContext, at: usize) -> Option<Row> {
        let lang = context.lang;
        let mut highlights: Vec<usize> =
            (0..self.steps.len()).filter(|&step| self.steps[step].is_highlight).collect();
        highlights.sort_by_key(|step| step.abs_diff(at));
        highlights.truncate(MAX_OPTIONS);
        highlights.sort_unstable();
        let option = |&step: &usize| {
            let mut events = self.timeline.events(self.steps[step].moment).to_vec();
            events.retain(|event| G::traits(event).highlight);
            let what = G::commentary(lang, &events).join(" ");
            let label = t!(lang, "replay-highlight", step = step + 1, what);
            (ReplayPage::Step(step).custom_id(context.table.id, "menu"), label)
        };
        menu(&t!(lang, "replay-jump"), &highlights.iter().map(option).collect::<Vec<_>>(), None)
    }
}
