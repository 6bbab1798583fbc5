//! Opening a match: what every game's `new` command, `/help` and `/tournament new` share.

use serenity::all::{Permissions, User};

use super::call::{Call, Context, Done};
use super::options::{Count, Pick, named_person, read_span};
use super::pending::PendingCommand;
use super::refusal::CommandRefusal;
use crate::ai::Level;
use crate::bot::discord::custom_id::Answer;
use crate::bot::discord::{ButtonStyle, CustomId, Message, button, markup, permissions};
use crate::bot::screens::header;
use crate::games::capella::{BuiltInMap, Capella, Deck};
use crate::games::hockey::{Hockey, Length, RuleSet};
use crate::games::{AnyGame, Side, with_game};
use crate::locale::t;
use crate::play::{MatchContext, Play, Problem, TableRequest, lookup};
use crate::store::ServerSettings;
use crate::table::{Change, OwnSet, Person, Settings, Span, Table, Venue, Who};

/// The options that belong to one game or another.
#[derive(Default)]
pub struct GameOptions {
    pub map: Option<Pick<BuiltInMap>>,
    /// A new match on the set that was named.
    pub set: Option<AnyGame>,
    pub goals: Option<Goals>,
    pub period_time: Option<String>,
    pub period_turns: Option<PeriodTurns>,
    pub rules: Option<Pick<RuleSet>>,
}

pub type Goals = Count<99>;
pub type PeriodTurns = Count<999>;

impl GameOptions {
    /// A new match of the named game, and the time of its periods if a clock ends them.
    pub fn start(self, game: &str, server: &ServerSettings) -> Result<(AnyGame, Option<Span>), Problem> {
        let game = AnyGame::named(game).ok_or(Problem::Lapsed)?;
        let has_length = self.goals.is_some() || self.period_time.is_some() || self.period_turns.is_some();
        match (game, self.map, self.set) {
            (AnyGame::Capella(_), Some(_), Some(_)) => Err(CommandRefusal::MapAndSet.into()),
            (AnyGame::Capella(_), map, set) if !has_length && self.rules.is_none() => {
                let map = map.map_or_else(BuiltInMap::default, |map| map.0);
                Ok((set.unwrap_or_else(|| Capella::new(map.shared(), Deck::usual()).into()), None))
            }
            (AnyGame::Hockey(_), None, None) => {
                let period_time = self.period_time.map(|typed| read_span(&typed)).transpose()?.flatten();
                let length = match (self.goals, period_time, self.period_turns) {
                    (goals, None, None) => Length::Goals(goals.map_or(1, |goals| goals.0 as u8)),
                    (None, Some(_), None) => Length::Clock,
                    (None, None, Some(turns)) => Length::Turns(turns.0),
                    _ => return Err(CommandRefusal::TwoLengths.into()),
                };
                let rules = self.rules.map_or(server.hockey_rules, |picked| picked.0).rules();
                Ok((Hockey::new(length).under(rules).into(), period_time))
            }
            (AnyGame::Capella(_) | AnyGame::Hockey(_), ..) => Err(CommandRefusal::OptionOfAnotherGame.into()),
        }
    }
}

/// The options that every game's `new` has.
#[derive(Default)]
pub struct NewMatch {
    /// `Some(None)` names a bot.
    pub opponent: Option<Option<Person>>,
    /// `None` where Discord does not say.
    pub opponents_roles: Option<Vec<u64>>,
    pub computer: Option<Level>,
    pub turn_time: Option<String>,
    pub hints: Option<bool>,
    pub own_set: Option<OwnSet>,
}

impl NewMatch {
    pub fn new(
        ctx: Context<'_>,
        opponent: Option<User>,
        computer: Option<Pick<Level>>,
        turn_time: Option<String>,
        hints: Option<bool>,
    ) -> NewMatch {
        // Challenging Faceoff itself can only mean its computer player.
        let is_the_bot = opponent.as_ref().is_some_and(|user| user.id == ctx.framework.bot_id());
        let computer = computer.map(|level| level.0).or(is_the_bot.then_some(Level::Normal));
        let member = opponent.as_ref().and_then(|user| ctx.interaction.data.resolved.members.get(&user.id));
        let opponents_roles = member.map(|member| member.roles.iter().map(|role| role.get()).collect());
        let opponent = opponent.filter(|_| !is_the_bot).map(|user| named_person(ctx, &user));
        NewMatch { opponent, opponents_roles, computer, turn_time, hints, own_set: None }
    }

    /// Opens a lobby, a challenge or a match against the computer, with the caller as Red.
    pub async fn open(self, call: &Call, (game, period_time): (AnyGame, Option<Span>)) -> Done {
        let settings = self.settings(call, &game, period_time)?;
        let opponent = match (self.opponent, self.computer) {
            (Some(_), Some(_)) => return Err(CommandRefusal::TwoOpponents.into()),
            (Some(person), None) => Some(Who::Person(person.ok_or(CommandRefusal::BotOpponent)?)),
            (None, level) => level.map(Who::Computer),
        };
        let venue = call.venue()?;
        if let Some((user, roles)) = opponent.as_ref().and_then(Who::user).zip(self.opponents_roles)
            && call.app.discord.servers.is_shut_out(venue.guild, user, &roles, venue.channel)
        {
            return Err(CommandRefusal::OpponentShutOut.into());
        }
        if opponent.is_none()
            && let Some(waiting) =
                lookup::waiting_lobby(&call.referee, &call.actor, game.clone(), settings).await?
        {
            return call
                .offer_lobby(waiting, PendingCommand::OpenLobby { game, settings: Box::new(settings) })
                .await;
        }
        call.open_match(game, settings, opponent).await
    }

    /// These options, with the server's and the host's defaults for the rest.
    pub fn settings(
        &self,
        call: &Call,
        game: &AnyGame,
        period_time: Option<Span>,
    ) -> Result<Settings, CommandRefusal> {
        let usual = with_game!(game, game => game.usual_turn_time());
        // A server's default clock is for live play; a match of days keeps its day.
        let servers = call.server.turn_times.get(game.name()).copied().filter(|_| usual < Span::days(1));
        let turn_time = match &self.turn_time {
            Some(typed) => read_span(typed)?,
            None if self.computer.is_some() => None,
            // One side must not be able to sit out a whole period.
            None => {
                let share_of_a_period =
                    period_time.map(|Span(period)| Span::seconds((period / 4000).max(10)));
                servers.unwrap_or(Some(usual)).into_iter().chain(share_of_a_period).min()
            }
        };
        if self.hints == Some(true) && !call.server.hints {
            return Err(CommandRefusal::HintsOffHere);
        }
        let expiry = call.app.expiry;
        let hints = self.hints.unwrap_or(call.server.hints);
        Ok(Settings {
            turn_time,
            period_time,
            hints,
            lobby_patience: expiry.lobby,
            idle_patience: expiry.idle_match,
            own_set: self.own_set,
        })
    }
}

impl Call {
    /// Without an opponent, it is a lobby.
    pub async fn open_match(&self, game: AnyGame, settings: Settings, opponent: Option<Who>) -> Done {
        let venue = self.venue()?;
        let creator = Who::Person(self.actor.person.clone());
        let user = self.user();
        let seat = move |change: &mut Change<'_>| {
            change.sit(creator, Side::Red)?;
            match opponent {
                Some(Who::Person(person)) => change.invite(person, Side::Blue),
                Some(computer) => change.sit(computer, Side::Blue).and_then(|()| change.begin()),
                None => Ok(()),
            }
        };
        let table = move |now| Table::new(game, venue, settings, now);
        let opened = self.referee.transact(move |tx| tx.open(table(tx.now), user, seat)).await?;
        self.show_change(opened, t!(self.lang, "done-opened")).await?;
        mention_thread_permissions(self).await
    }

    /// Two people who each open a lobby would wait side by side.
    async fn offer_lobby(&self, waiting: Table, own: PendingCommand) -> Done {
        let side = waiting.side_to_fill().ok_or(Problem::Lapsed)?;
        let own = CustomId::Pending(self.keep(own).await?, Answer::Yes);
        let screen = move |context: &MatchContext| {
            let lang = context.lang;
            let room = markup::channel_mention(context.table.venue.room());
            let words = t!(lang, "lobby-waits", title = context.title(), room);
            let join = context
                .button(TableRequest::Join(side), t!(lang, "button-join-it"))
                .style(ButtonStyle::Success);
            let buttons = [join, button(own, t!(lang, "button-open-my-own"))];
            Ok(Message::text(format!("{words}\n{}", header::teams(context))).with_buttons(buttons))
        };
        self.show_screen(waiting, screen).await
    }

    /// Where a match started by this call is played, if it may be played here at all.
    pub fn venue(&self) -> Result<Venue, CommandRefusal> {
        let member = self.member()?;
        self.require_allowed_channel()?;
        let channel = self.incoming.parent.unwrap_or(self.incoming.channel);
        let thread = self.incoming.parent.map(|_| self.incoming.channel);
        let needed = if thread.is_some() { permissions::TO_PLAY_IN_A_THREAD } else { permissions::TO_PLAY };
        let missing = permissions::missing(member.bot_permissions, needed);
        if !missing.is_empty() {
            return Err(CommandRefusal::MissingPermissions(missing));
        }
        let may_thread = permissions::missing(member.bot_permissions, permissions::FOR_THREADS).is_empty();
        let wants_thread = thread.is_none() && self.server.threads && may_thread;
        let is_private = self.incoming.is_in_a_private_thread;
        let thread_kind =
            thread.and_then(|_| self.app.discord.servers.thread_kind(member.guild, channel, is_private));
        Ok(Venue {
            guild: member.guild,
            channel,
            thread,
            thread_kind,
            wants_thread,
            locale: member.guild_locale.clone(),
            is_direct: false,
        })
    }
}

/// Tells someone who can mend it why their match has no thread.
async fn mention_thread_permissions(call: &Call) -> Done {
    let missing = permissions::missing(call.member()?.bot_permissions, permissions::FOR_THREADS);
    let can_mend = call
        .incoming
        .has_permission(Permissions::MANAGE_GUILD | Permissions::MANAGE_ROLES | Permissions::MANAGE_CHANNELS);
    if can_mend && call.server.threads && call.incoming.parent.is_none() && !missing.is_empty() {
        let words = t!(call.lang, "thread-permissions", permissions = permissions::names(call.lang, missing));
        let _ = call.incoming.responder.reply_privately(&Message::text(words)).await;
    }
    Ok(())
}
