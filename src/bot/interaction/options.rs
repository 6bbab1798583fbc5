//! Kinds of option that several commands take.

use poise::{SlashArgError, SlashArgument};
use serenity::all::{
    self as discord, CommandInteraction, CommandOptionType, CreateCommandOption, ResolvedValue,
};
use strum::VariantArray;

use super::call::Context;
use super::refusal::CommandRefusal;
use super::translation::translations;
use crate::bot::discord::person;
use crate::games::AnyGame;
use crate::locale::text::{clip, plain};
use crate::locale::{Lang, t, typing};
use crate::table::{Person, Span};

const SHORTEST: Span = Span::seconds(10);
const LONGEST: Span = Span::days(30);
const MAX_REASON: usize = 300;

/// A type whose values are a command's choices, as every strum enum's are.
pub trait Choices: Sized {
    /// Each value with the word that it travels as.
    fn all() -> Vec<(&'static str, Self)>;

    fn label(&self, word: &str, lang: Lang) -> String {
        t!(lang, &format!("choice-{word}"))
    }
}

impl<T: VariantArray + Copy + Into<&'static str>> Choices for T {
    fn all() -> Vec<(&'static str, T)> {
        T::VARIANTS.iter().map(|&value| (value.into(), value)).collect()
    }
}

impl Choices for AnyGame {
    fn all() -> Vec<(&'static str, AnyGame)> {
        AnyGame::all().map(|game| (game.name(), game)).collect()
    }
}

/// `None` follows Discord.
pub struct Language(pub Option<Lang>);

impl Choices for Language {
    fn all() -> Vec<(&'static str, Language)> {
        let languages = Lang::all().iter().map(|&lang| (lang.code(), Language(Some(lang))));
        [("automatic", Language(None))].into_iter().chain(languages).collect()
    }

    fn label(&self, _: &str, lang: Lang) -> String {
        self.0.map_or_else(|| t!(lang, "choice-automatic"), |own| t!(own, "language-name"))
    }
}

/// A choice that travels as a word. poise's own travel as positions, which a new choice would shift.
pub struct Pick<T>(pub T);

#[serenity::async_trait]
impl<T: Choices> SlashArgument for Pick<T> {
    async fn extract(
        _: &discord::Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let picked = T::all()
            .into_iter()
            .find(|(word, _)| matches!(value, ResolvedValue::String(typed) if typed == word));
        picked
            .map(|(_, value)| Pick(value))
            .ok_or(SlashArgError::new_command_structure_mismatch("unknown choice"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        T::all().into_iter().fold(option.kind(CommandOptionType::String), |option, (word, value)| {
            let label = |lang| value.label(word, lang);
            option.add_string_choice_localized(label(Lang::default()), word, translations(label).into_owned())
        })
    }
}

/// A whole number from 1 to `MAX`.
pub struct Count<const MAX: u16>(pub u16);

#[serenity::async_trait]
impl<const MAX: u16> SlashArgument for Count<MAX> {
    async fn extract(
        ctx: &discord::Context,
        command: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let count = Some(u16::extract(ctx, command, value).await?).filter(|count| (1..=MAX).contains(count));
        count.map(Count).ok_or(SlashArgError::new_command_structure_mismatch("a number out of range"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        u16::create(option).min_number_value(1.0).max_number_value(MAX.into())
    }
}

/// A length of time as typed, or `None` for "off".
pub fn read_span(typed: &str) -> Result<Option<Span>, CommandRefusal> {
    if typing::is_off(typed) {
        return Ok(None);
    }
    let span = Span::from(typing::duration(typed).ok_or(CommandRefusal::NotATime(typed.to_owned()))?);
    if !(SHORTEST..=LONGEST).contains(&span) {
        return Err(CommandRefusal::TimeOutOfRange { typed: typed.to_owned(), limits: [SHORTEST, LONGEST] });
    }
    Ok(Some(Span::seconds(span.0 / 1000)))
}

/// A club's or a tournament's name, on one line and with single spaces.
pub fn read_name(typed: &str, longest: usize) -> Result<String, CommandRefusal> {
    let is_shown =
        |c: &char| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2068}' | '\u{2069}');
    let name = plain(typed)
        .chars()
        .filter(is_shown)
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    let is_a_name = name.contains(char::is_alphanumeric) && name.chars().count() <= longest;
    is_a_name.then_some(name).ok_or(CommandRefusal::NotAName { longest })
}

/// A moderator's reason, for the audit log.
pub fn read_reason(typed: Option<String>) -> String {
    clip(typed.unwrap_or_default().trim(), MAX_REASON)
}

/// A user that an option names, under their name in this server. `None` for a bot.
pub fn named_person(ctx: Context<'_>, user: &discord::User) -> Option<Person> {
    let nickname =
        ctx.interaction.data.resolved.members.get(&user.id).and_then(|member| member.nick.as_deref());
    (!user.bot).then(|| person(user, nickname, ""))
}
