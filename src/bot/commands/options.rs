//! Kinds of option that several commands take.

use poise::{SlashArgError, SlashArgument};
use serenity::all::{
    self as discord, CommandInteraction, CommandOptionType, CreateCommandOption, ResolvedValue,
};

use super::Context;
use super::translation::translations;
use crate::ai::Level;
use crate::bot::call::person;
use crate::bot::problem::Problem;
use crate::bot::text::{clip, escape};
use crate::games::AnyGame;
use crate::locale::{self, Lang, t, typing};
use crate::table::{Person, Span};

const SHORTEST: Span = Span::seconds(10);
const LONGEST: Span = Span::days(30);

/// A type whose values are a command's choices. Each word `w` is labelled by the message `choice-w`.
pub trait Word: Sized {
    fn words() -> Vec<(&'static str, Self)>;

    fn of_word(word: &str) -> Option<Self> {
        Self::words().into_iter().find(|(known, _)| *known == word).map(|(_, value)| value)
    }

    fn label(&self, word: &str, lang: Lang) -> String {
        t!(lang, &format!("choice-{word}"))
    }
}

/// A choice that travels as a word. poise's own travel as positions, which a new choice would shift.
pub struct Pick<T>(pub T);

#[serenity::async_trait]
impl<T: Word> SlashArgument for Pick<T> {
    async fn extract(
        _: &discord::Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let picked = if let ResolvedValue::String(word) = value { T::of_word(word) } else { None };
        picked.map(Pick).ok_or(SlashArgError::new_command_structure_mismatch("unknown choice"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        T::words().into_iter().fold(option.kind(CommandOptionType::String), |option, (word, value)| {
            let label = |lang| value.label(word, lang);
            option.add_string_choice_localized(label(Lang::default()), word, translations(label).into_owned())
        })
    }
}

impl Word for Level {
    fn words() -> Vec<(&'static str, Level)> {
        Level::ALL.map(|level| (level.id(), level)).into()
    }
}

impl Word for AnyGame {
    fn words() -> Vec<(&'static str, AnyGame)> {
        AnyGame::all().map(|game| (game.name(), game)).collect()
    }
}

/// A length of time as typed, or `None` for "off".
pub fn read_span(lang: Lang, typed: &str) -> Result<Option<Span>, Problem> {
    let word = typing::tidy(typed);
    if typing::is_word(&word, "typed-off") || typing::is_word(&typing::latinise(&word), "typed-off") {
        return Ok(None);
    }
    let echo = || escape(&clip(typed, 40));
    let span = Span::from(
        typing::duration(typed)
            .ok_or_else(|| Problem::Said(t!(lang, "problem-not-a-time", typed = echo())))?,
    );
    if !(SHORTEST..=LONGEST).contains(&span) {
        let [shortest, longest] = [SHORTEST, LONGEST].map(|limit| locale::table::span(lang, limit));
        return Err(Problem::Said(t!(
            lang,
            "problem-time-range",
            typed = echo(),
            shortest = shortest,
            longest = longest
        )));
    }
    Ok(Some(Span::seconds(span.0 / 1000)))
}

/// A user that an option names, under their name in this server. `None` for a bot.
pub(super) fn named_person(ctx: Context<'_>, user: &discord::User) -> Option<Person> {
    let nickname =
        ctx.interaction.data.resolved.members.get(&user.id).and_then(|member| member.nick.as_deref());
    (!user.bot).then(|| person(user, nickname, ""))
}
