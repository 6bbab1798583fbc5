//! `/puzzle`: a position a day for each game, solved privately on the real board's controls.

use crate::ai::puzzle::{Attempt, Progress, Puzzle, Puzzles, choices};
use crate::bot::discord::custom_id::PuzzlePage;
use crate::bot::discord::markup::subtext;
use crate::bot::discord::{ButtonStyle, CustomId, Message, Row, button, emoji};
use crate::bot::interaction::{Call, Context, Done, Pick, serve};
use crate::bot::screens::{GameScreens, control_rows, links};
use crate::games::{AnyGame, with_game};
use crate::locale::{Lang, game_name, t};
use crate::play::request::hockey::HockeyRequest;
use crate::play::{Move, Problem, Request, render_pool};
use crate::render::Extras;
use crate::store::wall_time;

const DAY_MILLIS: i64 = 86_400_000;

#[poise::command(slash_command)]
pub async fn puzzle(ctx: Context<'_>, game: Option<Pick<AnyGame>>) -> Done {
    serve(ctx, |call| async move {
        let choice = |game: AnyGame| {
            button(CustomId::TodaysPuzzle(game.name()), game_name(call.lang, game.name()))
                .emoji(emoji(with_game!(game, <G> => G::EMOJI)))
        };
        match game {
            Some(game) => show_todays(&call, game.0.name()).await,
            None => {
                call.show(
                    Message::text(t!(call.lang, "puzzle-which")).with_buttons(AnyGame::all().map(choice)),
                )
                .await
            }
        }
    })
    .await
}

pub async fn show_todays(call: &Call, game: &'static str) -> Done {
    show(
        call,
        PuzzlePage { game, day: today(), extra: 0, was_shown: false, decisions: Vec::new(), menu: None },
    )
    .await
}

pub async fn show(call: &Call, page: PuzzlePage) -> Done {
    with_game!(AnyGame::named(page.game).ok_or(Problem::Lapsed)?, <G> => show_in::<G>(call, page).await)
}

async fn show_in<G: GameScreens + Puzzles>(call: &Call, page: PuzzlePage) -> Done {
    let PuzzlePage { day, extra, .. } = page;
    let decisions = page.decisions.clone();
    let replay = move || {
        let puzzle = Puzzle::<G>::numbered(day, extra)?;
        puzzle.attempt(&decisions).map(|attempt| (puzzle, attempt))
    };
    let (puzzle, attempt) = render_pool::run(replay).await?.ok_or(Problem::Lapsed)?;
    let user = call.user();
    let today = today();
    // One that was begun before midnight still counts.
    if attempt.progress == Progress::Solved && extra == 0 && !page.was_shown && day + 1 >= today {
        call.referee.transact(move |tx| tx.note_puzzle_solved(user, G::NAME, day)).await?;
    }
    let streak = call.referee.read(move |db| db.puzzle_streak(user, G::NAME, today)).await?;
    let screen =
        Screen { page, puzzle, attempt, streak, lang: call.lang, in_words: call.preferences.text_view };
    call.show(render_pool::run(move || screen.message()).await?).await
}

/// In UTC, so that it is the same for everyone.
fn today() -> u32 {
    (wall_time() / DAY_MILLIS) as u32
}

struct Screen<G: Puzzles> {
    page: PuzzlePage,
    puzzle: Puzzle<G>,
    attempt: Attempt<G>,
    streak: u32,
    lang: Lang,
    in_words: bool,
}

impl<G: GameScreens + Puzzles> Screen<G> {
    fn message(&self) -> Message {
        let Screen { page, attempt, lang, streak, .. } = self;
        let lang = *lang;
        if page.menu.is_some() {
            return self.with_buttons(Message::controls(self.moves()));
        }
        let view = attempt.game.view(None);
        let title = t!(lang, "puzzle-title", game = game_name(lang, G::NAME), extra = page.extra);
        let streak = (*streak > 0).then(|| t!(lang, "puzzle-streak", days = *streak));
        let mut lines = vec![subtext(&[title].into_iter().chain(streak).collect::<Vec<_>>().join(" · "))];
        lines.extend(G::commentary(lang, &attempt.events));
        lines.push(match attempt.progress {
            Progress::Open if page.decisions.is_empty() => t!(lang, &format!("puzzle-task-{}", G::NAME)),
            Progress::Open if page.was_shown => t!(lang, "puzzle-go-on-with-help"),
            Progress::Open => t!(lang, "puzzle-go-on"),
            Progress::Failed => t!(lang, &format!("puzzle-failed-{}", G::NAME)),
            Progress::Solved if page.was_shown => t!(lang, "puzzle-solved-with-help"),
            Progress::Solved => t!(lang, "puzzle-solved"),
        });
        let is_open = attempt.progress == Progress::Open;
        lines.extend((is_open && self.in_words).then(|| G::text_view(lang, &view)));
        lines.extend(is_open.then(|| format!("**{}**", G::question(lang, &view))));
        let extras = Extras { hides_choices: !is_open, ..Extras::default() };
        let picture = G::board(&view, &attempt.events, &extras, lang);
        let message =
            Message::text(lines.join("\n")).with_picture("puzzle", &picture, G::alt_text(lang, &view));
        self.with_buttons(message.with_rows(if is_open { self.moves() } else { Vec::new() }))
    }

    fn moves(&self) -> Vec<Row> {
        let game = &self.attempt.game;
        let link = |request| {
            CustomId::Puzzle(match request {
                Request::Move(Move::Hockey(HockeyRequest::Menu(menu))) => {
                    PuzzlePage { menu: Some(menu), ..self.page.clone() }
                }
                Request::Move(Move::Act(action)) => self.after(action.parse().ok()),
                _ => self.page.clone(),
            })
        };
        let menu = self.page.menu.map(|menu| Move::Hockey(HockeyRequest::Menu(menu)));
        control_rows(game.lesson_controls(self.lang, menu.as_ref()), &link)
    }

    fn after(&self, action: Option<G::Action>) -> PuzzlePage {
        let index = choices(&self.attempt.game).into_iter().position(|choice| Some(choice) == action);
        let decisions = self.page.decisions.iter().copied().chain(index.map(|index| index as u8)).collect();
        PuzzlePage { decisions, menu: None, ..self.page.clone() }
    }

    fn with_buttons(&self, message: Message) -> Message {
        let Screen { page, attempt, lang, .. } = self;
        let link = |page, key| button(CustomId::Puzzle(page), t!(*lang, key));
        let mut decisions = page.decisions.clone();
        decisions.pop();
        let next = PuzzlePage {
            extra: page.extra + 1,
            was_shown: false,
            decisions: Vec::new(),
            menu: None,
            ..*page
        };
        let another = link(next, "puzzle-another");
        message.with_buttons(match attempt.progress {
            Progress::Solved => vec![another.style(ButtonStyle::Primary)],
            Progress::Open => [another].into_iter().chain(links::learning(*lang, Some(G::NAME))).collect(),
            Progress::Failed => {
                let before = PuzzlePage { decisions, ..page.clone() };
                let shown = self.with_the_right_move(&before).map(|page| link(page, "puzzle-show-move"));
                [link(before, "puzzle-again").style(ButtonStyle::Primary)]
                    .into_iter()
                    .chain(shown)
                    .chain([another])
                    .collect()
            }
        })
    }

    fn with_the_right_move(&self, before: &PuzzlePage) -> Option<PuzzlePage> {
        let game = self.puzzle.attempt(&before.decisions)?.game;
        let right = self.puzzle.solutions(&game).next()?;
        let index = choices(&game).into_iter().position(|choice| choice == right)?;
        let decisions = [&before.decisions[..], &[index as u8]].concat();
        Some(PuzzlePage { was_shown: true, decisions, ..before.clone() })
    }
}
