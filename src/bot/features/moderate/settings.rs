//! `/moderate settings`: shows a server's settings, and changes those that are given.

use serenity::all::{
    self as discord, ChannelType, CommandInteraction, CommandOptionType, CreateCommandOption, Permissions,
    ResolvedOption, ResolvedValue,
};
use strum::{IntoStaticStr, VariantArray};

use crate::bot::discord::markup::channel_mention;
use crate::bot::interaction::{
    Call, Choices, CommandRefusal, Context, Done, Language, Pick, read_reason, read_span, serve,
};
use crate::games::hockey::RuleSet;
use crate::games::{AnyGame, with_game};
use crate::locale::text::clip;
use crate::locale::{self, Lang, game_name, t};
use crate::play::Play;
use crate::referee::Limits;
use crate::store::ServerSettings;
use crate::table::ChannelId;

const MAX_CHANNELS: usize = 50;

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Restore {
    Channels,
    ModeratorRole,
    Clocks,
    Everything,
}

/// A channel's id. poise's own channel options cost a request each.
struct Channel(ChannelId, ChannelType);

#[serenity::async_trait]
impl poise::SlashArgument for Channel {
    async fn extract(
        _: &discord::Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, poise::SlashArgError> {
        match value {
            ResolvedValue::Channel(channel) => Ok(Channel(ChannelId(channel.id.get()), channel.kind)),
            _ => Err(poise::SlashArgError::new_command_structure_mismatch("expected a channel")),
        }
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        option.kind(CommandOptionType::Channel)
    }
}

#[expect(clippy::too_many_arguments, reason = "one for each option of the command")]
#[poise::command(slash_command)]
pub async fn settings(
    ctx: Context<'_>,
    #[rename = "allow-channel"] allow: Option<Channel>,
    #[rename = "remove-channel"] remove: Option<Channel>,
    #[rename = "moderator-role"] role: Option<discord::Role>,
    #[rename = "turn-time"] turn_time: Option<String>,
    game: Option<Pick<AnyGame>>,
    threads: Option<bool>,
    hints: Option<bool>,
    rules: Option<Pick<RuleSet>>,
    #[rename = "matches-per-user"]
    #[min = 1]
    per_user: Option<u32>,
    #[rename = "matches-per-server"]
    #[min = 1]
    per_server: Option<u32>,
    language: Option<Pick<Language>>,
    restore: Option<Pick<Restore>>,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    let changes = as_typed(ctx.args);
    serve(ctx, move |call| async move {
        let guild = call.guild()?;
        let user = call.user();
        match (call.incoming.has_permission(Permissions::MANAGE_GUILD), changes.is_empty()) {
            (true, _) => {}
            (false, true) => call.require_moderator()?,
            (false, false) => return Err(CommandRefusal::NotManager.into()),
        }
        if changes.is_empty() {
            return call.say(describe(&call, &call.server)).await;
        }
        let turn_time = turn_time.map(|typed| read_span(&typed)).transpose()?;
        if game.is_some() && turn_time.is_none() {
            return Err(CommandRefusal::GameWithoutClock.into());
        }
        check_channels(&call.server.channels, allow.as_ref(), remove.as_ref())?;
        let edit = move |settings: &mut ServerSettings| {
            match restore.map(|restore| restore.0) {
                Some(Restore::Channels) => settings.channels.clear(),
                Some(Restore::ModeratorRole) => settings.moderator_role = None,
                Some(Restore::Clocks) => settings.turn_times.clear(),
                Some(Restore::Everything) => *settings = ServerSettings::default(),
                None => {}
            }
            settings.channels.retain(|kept| allow.iter().chain(&remove).all(|channel| channel.0 != *kept));
            settings.channels.extend(allow.map(|channel| channel.0));
            settings.moderator_role = role.map(|role| role.id.get()).or(settings.moderator_role);
            let games =
                AnyGame::all().filter(|any| game.as_ref().is_none_or(|game| game.0.name() == any.name()));
            settings.turn_times.extend(games.filter_map(|game| Some((game.name().to_owned(), turn_time?))));
            settings.threads = threads.unwrap_or(settings.threads);
            settings.hints = hints.unwrap_or(settings.hints);
            settings.hockey_rules = rules.map_or(settings.hockey_rules, |picked| picked.0);
            settings.matches_per_user = per_user.or(settings.matches_per_user);
            settings.matches_per_server = per_server.or(settings.matches_per_server);
            if let Some(Pick(Language(language))) = language {
                settings.language = language.map(|lang| lang.code().to_owned());
            }
        };
        let reason = read_reason(reason);
        let changed =
            call.referee.transact(move |tx| tx.change_settings(guild, user, edit, changes, &reason));
        call.say(describe(&call, &changed.await?.value)).await
    })
    .await
}

/// Refuses a change to the allowed channels that would not do what it says.
fn check_channels(
    allowed: &[ChannelId],
    allow: Option<&Channel>,
    remove: Option<&Channel>,
) -> Result<(), CommandRefusal> {
    match (allow, remove) {
        (Some(Channel(_, ChannelType::Category)), _) => Err(CommandRefusal::CategoryAllowed),
        (_, Some(_)) if allowed.is_empty() => Err(CommandRefusal::EveryChannelAllowed),
        (_, Some(Channel(id, _))) if !allowed.contains(id) => Err(CommandRefusal::ChannelNotListed),
        (Some(Channel(id, _)), None) if allowed.len() >= MAX_CHANNELS && !allowed.contains(id) => {
            Err(CommandRefusal::TooManyChannels { limit: MAX_CHANNELS })
        }
        _ => Ok(()),
    }
}

/// The options that change something, for the audit log.
fn as_typed(options: &[ResolvedOption<'_>]) -> String {
    let typed = options.iter().filter(|option| option.name != "reason").map(|option| {
        let value = match option.value {
            ResolvedValue::Boolean(value) => value.to_string(),
            ResolvedValue::Integer(value) => value.to_string(),
            ResolvedValue::String(value) => clip(value, 40),
            ResolvedValue::Channel(channel) => channel.name.clone().unwrap_or_default(),
            ResolvedValue::Role(role) => role.name.clone(),
            _ => String::new(),
        };
        format!("{}:{value}", option.name)
    });
    typed.collect::<Vec<_>>().join(" ")
}

fn describe(call: &Call, settings: &ServerSettings) -> String {
    let lang = call.lang;
    let switch = |on: bool| t!(lang, if on { "switch-on" } else { "switch-off" });
    let clock = |game: AnyGame| {
        let usual = Some(with_game!(&game, game => game.usual_turn_time()));
        let time = settings.turn_times.get(game.name()).copied().unwrap_or(usual);
        let time = time.map_or_else(|| switch(false), |time| locale::table::span(lang, time));
        format!("{} {time}", game_name(lang, game.name()))
    };
    let channels = settings.channels.iter().copied().map(channel_mention).collect::<Vec<_>>().join(", ");
    let channels = if channels.is_empty() { t!(lang, "settings-any-channel") } else { channels };
    let role =
        settings.moderator_role.map_or_else(|| t!(lang, "settings-no-role"), |role| format!("<@&{role}>"));
    let clocks = AnyGame::all().map(clock).collect::<Vec<_>>().join(", ");
    let [threads, hints] = [settings.threads, settings.hints].map(switch);
    let Limits { matches_per_user: user, matches_per_server: server } =
        call.referee.limits.lowered_by(settings);
    let language = Language(settings.language.as_deref().and_then(Lang::of_locale)).label("automatic", lang);
    let rules = settings.hockey_rules.label(settings.hockey_rules.into(), lang);
    t!(lang, "settings", channels, role, clocks, threads, hints, rules, user, server, language)
}
