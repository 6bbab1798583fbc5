//! A closed match, one step at a time. Only a spectator's views and public events are ever shown.

use std::ops::Range;

use serenity::all::ButtonStyle;

use crate::bot::message::{MAX_CONTENT, MAX_OPTIONS, Message, Row, button, menu, option};
use crate::bot::present::Present;
use crate::bot::scene::Scene;
use crate::bot::text::{last_lines, length, subtext};
use crate::games::{Game, parse_actions, with_game};
use crate::locale::t;
use crate::render::Extras;
use crate::table::{Entry, MatchId, actions_of};

/// A long jump is a tenth of the match, and at least this many steps.
const SHORTEST_JUMP: usize = 5;

/// A page of a match's replay or review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Step(usize),
    /// The step at which the action with this index is yet to be played.
    Before(usize),
    Chart,
    TurningPoint(usize),
}

impl Look {
    pub const PREFIX: &str = "look";

    /// `look:<match>:<control>:<page>`. Two controls of a message may lead to one page, but not share an id.
    pub fn custom_id(self, id: MatchId, control: &str) -> String {
        format!("{}:{id}:{control}:{}", Look::PREFIX, self.spelling())
    }

    /// Reads what follows the prefix and its colon. In a menu, the `picked` value is the page.
    pub fn parse(text: &str, picked: Option<&str>) -> Option<(MatchId, Look)> {
        let mut parts = text.splitn(3, ':');
        let id = MatchId(parts.next()?.parse().ok()?);
        let (kind, number) = picked.or(parts.nth(1))?.split_once(':')?;
        let look = match (kind, number.parse().ok()?) {
            ("step", step) => Look::Step(step),
            ("before", index) => Look::Before(index),
            ("chart", _) => Look::Chart,
            ("point", point) => Look::TurningPoint(point),
            _ => return None,
        };
        Some((id, look))
    }

    fn spelling(self) -> String {
        match self {
            Look::Step(step) => format!("step:{step}"),
            Look::Before(index) => format!("before:{index}"),
            Look::Chart => "chart:0".to_owned(),
            Look::TurningPoint(point) => format!("point:{point}"),
        }
    }
}

/// `in_words` adds the position as text. A step past the end is the last.
pub fn replay(scene: &Scene, log: &[Entry], look: Look, in_words: bool) -> Message {
    with_game!(scene.table.game.restarted(), start => {
        let reel = Reel::of(start, parse_actions(&start, &actions_of(log)));
        let at = match look {
            Look::Step(step) => step.min(reel.last()),
            Look::Before(index) => reel.steps.iter().rposition(|step| step.played <= index).unwrap_or(0),
            Look::Chart | Look::TurningPoint(_) => 0,
        };
        reel.page(scene, at, in_words).with_rows(reel.controls(scene, at))
    })
}

struct Reel<G: Game> {
    start: G,
    actions: Vec<G::Action>,
    /// The public ones.
    events: Vec<G::Event>,
    /// The start, then each action that spectators saw. A highlight has a step of its own before its board.
    steps: Vec<Step>,
}

#[derive(Clone, Default)]
struct Step {
    /// How many actions have been played.
    played: usize,
    events: Range<usize>,
    /// Where the events of this step's stage begin.
    stage_start: usize,
    is_highlight: bool,
}

impl<G: Present> Reel<G> {
    fn of(start: G, actions: Vec<G::Action>) -> Self {
        let (mut game, mut events, mut steps, mut stage_start) =
            (start, Vec::new(), vec![Step::default()], 0);
        for (played, &action) in (1..).zip(&actions) {
            let (stage, first) = (game.stage(), events.len());
            let mut tell = |event| events.extend(G::traits(&event).audience.is_none().then_some(event));
            if game.apply(action, &mut tell).is_err() {
                break;
            }
            let step = Step { played, events: first..events.len(), stage_start, is_highlight: false };
            if events[first..].iter().any(|event| G::traits(event).highlight) {
                steps.push(Step { is_highlight: true, ..step.clone() });
            }
            steps.extend((!step.events.is_empty()).then_some(step));
            if game.stage() != stage {
                stage_start = events.len();
            }
        }
        Reel { start, actions, events, steps }
    }

    fn last(&self) -> usize {
        self.steps.len() - 1
    }

    fn page(&self, scene: &Scene, at: usize, in_words: bool) -> Message {
        let (lang, step) = (scene.lang, &self.steps[at]);
        let mut game = self.start;
        for &action in &self.actions[..step.played] {
            // `Reel::of` has played these already.
            let _ = game.apply(action, &mut |_| {});
        }
        let view = game.view(None);
        let place = t!(lang, "replay-step", step = at + 1, steps = self.steps.len());
        let heading =
            format!("**{place}**\n{}", subtext(&format!("{} · {}", scene.title(), G::standing(lang, &view))));

        let highlight =
            step.is_highlight.then(|| G::highlight(&self.start, &self.actions[..step.played], lang));
        if let Some(highlight) = highlight.flatten() {
            let words = highlight.content.as_deref().unwrap_or_default();
            return Message { file: highlight.file, ..Message::text(format!("{heading}\n{words}")) };
        }

        let mut lines = G::commentary(lang, &self.events[step.events.clone()]);
        lines.extend((at == 0).then(|| t!(lang, "replay-start")));
        lines.extend(in_words.then(|| G::text_view(lang, &view)));
        let mut extras = Extras::default();
        if at == self.last() {
            extras.outcome = scene.extras().outcome;
            lines.extend(scene.closing_words().map(|words| format!("**{words}**")));
        }
        let told = last_lines(&lines, MAX_CONTENT - length(&heading)).join("\n");
        let picture = G::board(&view, &self.events[step.stage_start..step.events.end], &extras, lang);
        Message::text(format!("{heading}\n{told}")).with_picture("board", &picture, G::alt_text(lang, &view))
    }

    fn controls(&self, scene: &Scene, at: usize) -> Vec<Row> {
        let (lang, id, last) = (scene.lang, scene.table.id, self.last());
        let go = |control: &str, to: usize, label: String| {
            button(Look::Step(to.min(last)).custom_id(id, control), label).disabled(to.min(last) == at)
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
                button(Look::Chart.custom_id(id, "review"), t!(lang, "button-review")),
            ]),
        ];
        rows.extend(self.highlights_menu(scene, at));
        rows
    }

    /// The highlights around step `at`, as many as a menu holds.
    fn highlights_menu(&self, scene: &Scene, at: usize) -> Option<Row> {
        let lang = scene.lang;
        let mut highlights: Vec<usize> =
            (0..self.steps.len()).filter(|&step| self.steps[step].is_highlight).collect();
        highlights.sort_by_key(|step| step.abs_diff(at));
        highlights.truncate(MAX_OPTIONS);
        highlights.sort_unstable();
        let entry = |&step: &usize| {
            let mut events = self.events[self.steps[step].events.clone()].to_vec();
            events.retain(|event| G::traits(event).highlight);
            let what = G::commentary(lang, &events).join(" ");
            option(Look::Step(step).spelling(), t!(lang, "replay-highlight", step = step + 1, what = what))
        };
        (!highlights.is_empty()).then(|| {
            let custom_id = Look::Step(at).custom_id(scene.table.id, "menu");
            menu(custom_id, t!(lang, "replay-jump"), highlights.iter().map(entry))
        })
    }
}
