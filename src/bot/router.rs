//! The one file that names every feature: it lists the slash commands, and routes each click and event.
//!
//! Nothing waits for a click in memory: its `custom_id` says all.

use poise::FrameworkError;
use serenity::all::{
    ComponentInteraction, ComponentInteractionDataKind, InstallationContext, Interaction, InteractionContext,
};
use serenity::futures::FutureExt;

use super::discord::custom_id::Answer;
use super::discord::gateway::{CommandParser, Event, Unreadable};
use super::discord::{CustomId, Incoming, Message, age_of_clicked, markup};
use super::features::ratings::{leaderboard, stats};
use super::features::{
    away, capella, club, help, hockey, learning, matches, moderate, preferences, privacy, puzzle, tournament,
    workshop,
};
use super::interaction::translation::translate;
use super::interaction::{self, App, Call, Command, CommandRefusal, Done, PendingCommand};
use super::{allowed_channels, removals};
use crate::locale::{Lang, t};
use crate::play::Problem;
use crate::store::wall_time;

/// Their names and descriptions come from Fluent: see `interaction/translation.rs`.
pub fn commands() -> Vec<Command> {
    let in_servers = [
        capella::capella(),
        hockey::hockey(),
        leaderboard::leaderboard(),
        stats::stats(),
        tournament::tournament(),
        club::club(),
        workshop::workshop(),
        moderate::moderate(),
    ];
    let anywhere = [
        matches::matches(),
        away::away(),
        help::help(),
        learning::rules(),
        learning::tutorial(),
        puzzle::puzzle(),
        preferences::preferences(),
        privacy::privacy(),
    ];
    let in_servers = in_servers
        .map(|command| Command { interaction_context: Some(vec![InteractionContext::Guild]), ..command });
    // Otherwise a person could install the commands for themselves, and use them where the bot cannot post.
    let installed = |command| Command { install_context: Some(vec![InstallationContext::Guild]), ..command };
    in_servers.into_iter().chain(anywhere).map(|command| translate(installed(command), "command")).collect()
}

async fn on_click(call: Call, custom_id: Option<CustomId>) -> Done {
    let call = &call;
    match custom_id.ok_or(Problem::Lapsed)? {
        CustomId::Match { id, prompt, request } => {
            matches::on_request(call, call.table(id).await?, Some(prompt), request).await
        }
        CustomId::Replay { id, page, .. } => {
            matches::on_replay_click(call, call.table(id).await?, page).await
        }
        CustomId::Pending(number, answer) => resume(call, call.take_pending(number).await?, answer).await,
        CustomId::Tournament(id, clicked) => tournament::on_click(call, id, clicked).await,
        CustomId::Standings { id, page } => tournament::show_page(call, id, page).await,
        CustomId::Fixtures { id, skipped } => tournament::show_fixtures(call, id, skipped).await,
        CustomId::Invitation { club, accepts } => club::answer_invitation(call, club, accepts).await,
        CustomId::ClubList { skipped } => club::show_clubs(call, skipped).await,
        CustomId::History { before, of } => matches::show_history(call, of, before).await,
        CustomId::ComeBack => away::come_back(call).await,
        CustomId::Learn(page) => learning::show(call, page).await,
        CustomId::TodaysPuzzle(game) => puzzle::show_todays(call, game).await,
        CustomId::Puzzle(page) => puzzle::show(call, page).await,
        CustomId::FirstMatch { game, against_the_computer } => {
            help::first_match(call, game, against_the_computer).await
        }
        CustomId::Preferences(change) => preferences::change(call, Vec::from_iter(change)).await,
        CustomId::Privacy(clicked) => privacy::on_click(call, clicked).await,
        CustomId::Leaderboard { game, page } => leaderboard::on_click(call, game, page).await,
        CustomId::Stats { game, user } => stats::on_click(call, game, user).await,
        CustomId::MatchList { skipped } => matches::show_list(call, skipped).await,
        CustomId::AuditLog { id, skipped } => moderate::show_log(call, id, skipped).await,
    }
}

/// Carries on with a command whose question has been answered.
async fn resume(call: &Call, command: PendingCommand, answer: Answer) -> Done {
    match (command, answer) {
        (_, Answer::No) => call.say(t!(call.lang, "nothing-changed")).await,
        (PendingCommand::Request(request), Answer::Pick(id)) => {
            matches::on_request(call, call.table(id).await?, None, request).await
        }
        (PendingCommand::Moderate { measure, reason }, Answer::Pick(id)) => {
            moderate::ask(call, call.table(id).await?, measure, reason).await
        }
        (PendingCommand::Confirm { id, measure, reason }, Answer::Yes) => {
            moderate::carry_out(call, &call.table(id).await?, measure, reason).await
        }
        (PendingCommand::Amend { id, amendment, reason }, Answer::Yes) => {
            tournament::carry_out(call, id, amendment, reason).await
        }
        (PendingCommand::OpenLobby { game, settings }, Answer::Yes) => {
            call.open_match(game, *settings, None).await
        }
        (PendingCommand::LeaveClub(id), Answer::Yes) => club::leave_confirmed(call, id).await,
        (PendingCommand::DisbandClub { id, reason }, Answer::Yes) => {
            club::disband_confirmed(call, id, reason).await
        }
        _ => Err(Problem::Lapsed),
    }
}

/// Takes everything that the gateway sends to where it is handled.
pub struct Router {
    app: App,
    parser: CommandParser,
    options: poise::FrameworkOptions<App, Problem>,
}

impl Router {
    pub fn new(app: App, parser: CommandParser) -> Router {
        let options = poise::FrameworkOptions {
            commands: commands(),
            on_error: |error| Box::pin(on_error(error)),
            // Otherwise poise remembers every user of every command.
            manual_cooldowns: true,
            ..Default::default()
        };
        Router { app, parser, options }
    }

    pub async fn on_event(&self, event: Event) {
        let referee = &self.app.referee;
        let handled = match event {
            Event::Interaction(interaction) => return self.on_interaction(*interaction).await,
            Event::Unreadable(Unreadable { responder, locale }) => {
                let words = Problem::Bug.words(Lang::choose(None, &locale), markup::escape);
                return drop(responder.reply_privately(&Message::text(words)).await);
            }
            Event::Ready(ready) => removals::leave_lost_servers(referee, &ready).await,
            Event::ServerDescribed(guild) => allowed_channels::prune(referee, &self.app.discord, guild).await,
            Event::ServerLost(guild) => removals::leave_server(referee, guild).await,
            Event::RoomLost(lost) => removals::lose_room(referee, lost).await,
            Event::AccessChanged(guild) => removals::wake_blocked_matches(referee, guild).await,
        };
        if let Err(error) = handled {
            tracing::error!(%error, "an event could not be handled");
        }
    }

    async fn on_interaction(&self, interaction: Interaction) {
        match interaction {
            Interaction::Component(click) => serve_click(&self.app, &click).await,
            command => self.parser.dispatch(&self.options, &self.app, command).await,
        }
    }
}

async fn serve_click(app: &App, click: &ComponentInteraction) {
    let picked = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
        _ => None,
    };
    let custom_id = CustomId::parse(&click.data.custom_id, picked);
    let incoming = Incoming::click(&app.discord, click);
    if custom_id.as_ref().is_some_and(CustomId::names_stored_state)
        && app.referee.has_lost(wall_time() - age_of_clicked(click))
    {
        let refuse = |_| async { Err(CommandRefusal::FromLostTime.into()) }.boxed();
        return interaction::run(app, incoming, Box::new(refuse)).await;
    }
    interaction::run(app, incoming, Box::new(|call| on_click(call, custom_id).boxed())).await;
}

/// What is left for poise to report: handlers answer their own problems.
async fn on_error(error: FrameworkError<'_, App, Problem>) {
    let (app, command) = match &error {
        FrameworkError::UnknownInteraction { framework, interaction, .. } => {
            (framework.user_data, *interaction)
        }
        other => match other.ctx() {
            Some(poise::Context::Application(ctx)) => (ctx.data(), ctx.interaction),
            _ => return tracing::error!(%error, "an event could not be handled"),
        },
    };
    // An app that still shows an older release's commands, most likely.
    tracing::warn!(command = command.data.name, "a command did not match its definition");
    if command.data.autocomplete().is_none() {
        let incoming = Incoming::command(&app.discord, command);
        interaction::run(app, incoming, Box::new(|_| async { Err(Problem::Lapsed) }.boxed())).await;
    }
}

/// The keys that the commands and their options use.
#[cfg(test)]
pub fn command_keys() -> Vec<String> {
    fn keys(command: &Command, parent_key: &str) -> Vec<String> {
        let key = format!("{parent_key}-{}", command.name);
        let options = command.parameters.iter().map(|option| format!("option-{}", option.name));
        let own = options.chain([key.clone()]).flat_map(|key| [format!("{key}-name"), key]);
        own.chain(command.subcommands.iter().flat_map(|sub| keys(sub, &key))).collect()
    }
    commands().iter().flat_map(|command| keys(command, "command")).collect()
}
