//! Reading and writing a whole `custom_id`.

use std::fmt;

use super::meaning::{Answer, CustomId, LearningPage, Preference, PuzzlePage, ReplayPage};
use super::{hockey, request};
use crate::games::AnyGame;
use crate::locale::Lang;
use crate::play::request::hockey::HockeyRequest;
use crate::play::{Move, Request, TableRequest};
use crate::store::HistoryOf;
use crate::table::{ClubId, MatchId, TournamentId, UserId};

impl CustomId {
    /// `picked` is the value that was chosen, if the control is a menu.
    pub fn parse(text: &str, picked: Option<&str>) -> Option<CustomId> {
        let game = |name| AnyGame::named(name).map(|game| game.name());
        let answer = |word| match word {
            "yes" => Some(Answer::Yes),
            "no" => Some(Answer::No),
            "pick" => Some(Answer::Pick(MatchId(picked?.parse().ok()?))),
            _ => None,
        };
        Some(match text.splitn(4, ':').collect::<Vec<_>>()[..] {
            ["m", id, prompt, rest] => {
                let request = request::parse(rest, picked)?;
                CustomId::Match { id: MatchId(id.parse().ok()?), prompt: prompt.parse().ok()?, request }
            }
            // The second is no longer posted.
            ["e", number, word] | ["t", _, word, number] => {
                CustomId::Pending(number.parse().ok()?, answer(word)?)
            }
            ["t", id, button] => CustomId::Tournament(TournamentId(id.parse().ok()?), button.parse().ok()?),
            ["pages", id, ref page @ ..] => CustomId::Standings {
                id: TournamentId(id.parse().ok()?),
                page: optional(page.first().copied())?,
            },
            ["fixtures", skipped, ref id @ ..] => CustomId::Fixtures {
                id: optional(id.first().copied())?.map(TournamentId),
                skipped: skipped.parse().ok()?,
            },
            ["club", id, answer @ ("accept" | "decline")] => {
                CustomId::Invitation { club: ClubId(id.parse().ok()?), accepts: answer == "accept" }
            }
            ["history", before, player, tournament] => {
                let [before, player, tournament] =
                    [before, player, tournament].map(|number| optional(Some(number)));
                let of = HistoryOf { player: player?.map(UserId), tournament: tournament?.map(TournamentId) };
                CustomId::History { before: before?.map(MatchId), of }
            }
            ["clubs", skipped] => CustomId::ClubList { skipped: skipped.parse().ok()? },
            ["away", "back"] => CustomId::ComeBack,
            ["look", id, control, page] => {
                parse_page(picked.unwrap_or(page))?.custom_id(MatchId(id.parse().ok()?), control)
            }
            ["learn", "contents"] => CustomId::parse(picked?, None)?,
            ["learn", book] => CustomId::Learn(LearningPage::new(book.parse().ok()?, None, 0)),
            ["learn", book, name, place] => {
                let (index, tap) = match place.splitn(3, ':').collect::<Vec<_>>()[..] {
                    [index] => (index, None),
                    [index, "play", action] => (index, Some(Move::Act(action.to_owned()))),
                    [index, "open", menu] => {
                        (index, Some(Move::Hockey(HockeyRequest::Menu(hockey::parse_menu(menu)?))))
                    }
                    _ => return None,
                };
                let page = LearningPage::new(book.parse().ok()?, Some(game(name)?), index.parse().ok()?);
                CustomId::Learn(LearningPage { tap, ..page })
            }
            ["puzzle", name] => CustomId::TodaysPuzzle(game(name)?),
            ["puzzle", name, day, rest] => {
                CustomId::Puzzle(parse_puzzle(game(name)?, day.parse().ok()?, rest)?)
            }
            ["play", name, mode] => {
                CustomId::FirstMatch { game: game(name)?, against_the_computer: mode == "computer" }
            }
            ["prefer", "open"] => CustomId::Preferences(None),
            ["prefer", setting, ref state @ ..] => {
                CustomId::Preferences(Some(parse_preference(setting, state.first().copied().or(picked)?)?))
            }
            ["privacy", button] => CustomId::Privacy(button.parse().ok()?),
            ["ranks", name, page] => CustomId::Leaderboard { game: game(name)?, page: page.parse().ok()? },
            ["stats", name, user] => CustomId::Stats { game: game(name)?, user: UserId(user.parse().ok()?) },
            ["list", skipped] => CustomId::MatchList { skipped: skipped.parse().ok()? },
            ["audit", skipped] => CustomId::AuditLog { id: None, skipped: skipped.parse().ok()? },
            ["audit", skipped, id] => {
                CustomId::AuditLog { id: Some(MatchId(id.parse().ok()?)), skipped: skipped.parse().ok()? }
            }
            _ => return None,
        })
    }

    /// As an option of a menu: the menu's `custom_id`, and the option's value.
    pub fn in_a_menu(&self) -> (String, String) {
        let value = match self {
            CustomId::Learn(_) => return ("learn:contents".to_owned(), self.to_string()),
            CustomId::Match { request: Request::Table(TableRequest::Assign(seat, to)), .. } => {
                format!("{seat}:{to}")
            }
            // A menu is named after its first action, which keeps two in one message apart.
            CustomId::Match { id, prompt, request: Request::Move(Move::Act(action)) } => {
                return (format!("m:{id}:{prompt}:pick:{action}"), action.clone());
            }
            CustomId::Pending(_, Answer::Pick(id)) => id.to_string(),
            CustomId::Replay { page, .. } => spell_page(*page),
            CustomId::Preferences(Some(Preference::Language(lang))) => {
                lang.map_or("automatic", Lang::code).to_owned()
            }
            CustomId::Preferences(Some(Preference::Notify(notify))) => <&str>::from(notify).to_owned(),
            _ => String::new(),
        };
        (self.to_string(), value)
    }
}

impl fmt::Display for CustomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let switch = |on: &bool| if *on { "on" } else { "off" };
        match self {
            CustomId::Match { id, prompt, request } => {
                write!(f, "m:{id}:{prompt}:{}", request::spell(request))
            }
            CustomId::Pending(number, Answer::Yes) => write!(f, "e:{number}:yes"),
            CustomId::Pending(number, Answer::No) => write!(f, "e:{number}:no"),
            CustomId::Pending(number, Answer::Pick(_)) => write!(f, "e:{number}:pick"),
            CustomId::Tournament(id, button) => write!(f, "t:{id}:{button}"),
            CustomId::Standings { id, page: None } => write!(f, "pages:{id}"),
            CustomId::Standings { id, page: Some(page) } => write!(f, "pages:{id}:{page}"),
            CustomId::Fixtures { id: None, skipped } => write!(f, "fixtures:{skipped}"),
            CustomId::Fixtures { id: Some(id), skipped } => write!(f, "fixtures:{skipped}:{id}"),
            CustomId::Invitation { club, accepts: true } => write!(f, "club:{club}:accept"),
            CustomId::Invitation { club, accepts: false } => write!(f, "club:{club}:decline"),
            CustomId::History { before, of } => {
                let numbers = [before.map(|it| it.0), of.player.map(|it| it.0), of.tournament.map(|it| it.0)];
                write!(
                    f,
                    "history:{}",
                    numbers.map(|it| it.map(|it| it.to_string()).unwrap_or_default()).join(":")
                )
            }
            CustomId::ClubList { skipped } => write!(f, "clubs:{skipped}"),
            CustomId::ComeBack => write!(f, "away:back"),
            CustomId::Replay { id, control, page } => write!(f, "look:{id}:{control}:{}", spell_page(*page)),
            CustomId::Learn(LearningPage { book, game: None, .. }) => write!(f, "learn:{book}"),
            CustomId::Learn(LearningPage { book, game: Some(game), index, tap }) => {
                write!(f, "learn:{book}:{game}:{index}")?;
                match tap {
                    Some(Move::Act(action)) => write!(f, ":play:{action}"),
                    Some(Move::Hockey(HockeyRequest::Menu(menu))) => {
                        write!(f, ":open:{}", hockey::spell_menu(*menu))
                    }
                    _ => Ok(()),
                }
            }
            CustomId::TodaysPuzzle(game) => write!(f, "puzzle:{game}"),
            CustomId::Puzzle(PuzzlePage { game, day, extra, was_shown, decisions, menu }) => {
                let decisions: Vec<String> = decisions.iter().map(u8::to_string).collect();
                let solver = if *was_shown { "shown" } else { "own" };
                write!(f, "puzzle:{game}:{day}:{extra}:{solver}:{}", decisions.join("."))?;
                menu.map_or(Ok(()), |menu| write!(f, ":{}", hockey::spell_menu(menu)))
            }
            CustomId::FirstMatch { game, against_the_computer: true } => write!(f, "play:{game}:computer"),
            CustomId::FirstMatch { game, against_the_computer: false } => write!(f, "play:{game}:lobby"),
            CustomId::Preferences(None) => write!(f, "prefer:open"),
            CustomId::Preferences(Some(Preference::Language(_))) => write!(f, "prefer:language"),
            CustomId::Preferences(Some(Preference::Notify(_))) => write!(f, "prefer:notify"),
            CustomId::Preferences(Some(Preference::TextView(on))) => write!(f, "prefer:text:{}", switch(on)),
            CustomId::Preferences(Some(Preference::StandingOrder(order, on))) => {
                write!(f, "prefer:{order}:{}", switch(on))
            }
            CustomId::Privacy(button) => write!(f, "privacy:{button}"),
            CustomId::Leaderboard { game, page } => write!(f, "ranks:{game}:{page}"),
            CustomId::Stats { game, user } => write!(f, "stats:{game}:{user}"),
            CustomId::MatchList { skipped } => write!(f, "list:{skipped}"),
            CustomId::AuditLog { id: None, skipped } => write!(f, "audit:{skipped}"),
            CustomId::AuditLog { id: Some(id), skipped } => write!(f, "audit:{skipped}:{id}"),
        }
    }
}

/// A number that may be missing or empty. `None` if it is something else.
fn optional<N: std::str::FromStr>(text: Option<&str>) -> Option<Option<N>> {
    text.filter(|text| !text.is_empty()).map(str::parse).transpose().ok()
}

fn parse_puzzle(game: &'static str, day: u32, rest: &str) -> Option<PuzzlePage> {
    let [extra, solver, decisions, ref menu @ ..] = rest.split(':').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(PuzzlePage {
        game,
        day,
        extra: extra.parse().ok()?,
        was_shown: solver == "shown",
        decisions: decisions.split_terminator('.').map(|index| index.parse().ok()).collect::<Option<_>>()?,
        menu: menu.first().and_then(|menu| hockey::parse_menu(menu)),
    })
}

fn parse_preference(setting: &str, value: &str) -> Option<Preference> {
    Some(match setting {
        "language" => Preference::Language(Lang::of_locale(value)),
        "notify" => Preference::Notify(value.parse().ok()?),
        "text" => Preference::TextView(value == "on"),
        _ => Preference::StandingOrder(
            AnyGame::standing_orders().find(|&order| order == setting)?,
            value == "on",
        ),
    })
}

fn parse_page(text: &str) -> Option<ReplayPage> {
    let (kind, number) = text.split_once(':')?;
    match (kind, number.parse().ok()?) {
        ("step", step) => Some(ReplayPage::Step(step)),
        ("before", index) => Some(ReplayPage::Before(index)),
        ("chart", _) => Some(ReplayPage::Chart),
        ("try", index) => Some(ReplayPage::Practice(index)),
        ("point", point) => Some(ReplayPage::TurningPoint(point)),
        _ => None,
    }
}

fn spell_page(page: ReplayPage) -> String {
    match page {
        ReplayPage::Step(step) => format!("step:{step}"),
        ReplayPage::Before(index) => format!("before:{index}"),
        ReplayPage::Practice(index) => format!("try:{index}"),
        ReplayPage::Chart => "chart:0".to_owned(),
        ReplayPage::TurningPoint(point) => format!("point:{point}"),
    }
}
