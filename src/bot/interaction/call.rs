//! One command or click: who made it, where, and what they and their server have chosen.

use std::sync::Arc;

use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;
use reqwest::Url;
use serenity::all::Permissions;

use super::refusal::CommandRefusal;
use crate::bot::capacity::Capacity;
use crate::bot::delivery::Delivery;
use crate::bot::discord::{Discord, Incoming, Member};
use crate::config::Expiry;
use crate::locale::Lang;
use crate::play::{Actor, MatchContext, Problem};
use crate::referee::Referee;
use crate::store::{Db, ServerSettings};
use crate::table::{GuildId, MatchId, Person, Preferences, Table, UserId};

pub type App = Arc<Services>;
pub type Context<'a> = poise::ApplicationContext<'a, App, Problem>;
pub type Command = poise::Command<App, Problem>;
pub type Done = Result<(), Problem>;

/// What every handler shares.
pub struct Services {
    pub referee: Referee,
    pub discord: Discord,
    pub delivery: Arc<Delivery>,
    pub capacity: Arc<Capacity>,
    pub expiry: Expiry,
    /// Where people reach the live board, if it is served.
    pub live_board: Option<Url>,
    /// How long interactions took, by kind.
    pub timings: Family<[(&'static str, &'static str); 1], Histogram>,
}

pub struct Call {
    pub app: App,
    pub referee: Referee,
    pub incoming: Incoming,
    pub actor: Actor,
    /// The language of private replies.
    pub lang: Lang,
    pub preferences: Preferences,
    pub server: ServerSettings,
}

impl Call {
    pub(super) async fn load(app: &App, incoming: Incoming) -> Result<Call, Problem> {
        let person = incoming.person.clone();
        let user = person.user;
        let guild = incoming.member.as_ref().map(|member| member.guild);
        let read =
            move |db: &Db| Ok((db.preferences(user)?, guild.map(|guild| db.server(guild)).transpose()?));
        let (preferences, server) = app.referee.read(read).await?;
        let server = server.unwrap_or_default();
        // A server's own id is that of its @everyone role.
        let has_role =
            |(member, role): (&Member, u64)| member.roles.contains(&role) || role == member.guild.0;
        let is_moderator = incoming.has_permission(Permissions::MANAGE_MESSAGES)
            || incoming.member.as_ref().zip(server.moderator_role).is_some_and(has_role);
        let lang = Lang::choose(preferences.language.as_deref(), &person.locale);
        let sees = incoming.sight(&app.discord);
        let actor = Actor { person, guild, is_moderator, sees, is_on_live_board: false };
        Ok(Call {
            app: Arc::clone(app),
            referee: app.referee.clone(),
            incoming,
            actor,
            lang,
            preferences,
            server,
        })
    }

    /// Brings a member's stored name up to date. If that fails, the next meeting tries again.
    pub async fn meet(&self, person: &Person) {
        let Some(guild) = self.actor.guild else { return };
        if let Err(error) = self.referee.meet(guild, person).await {
            tracing::warn!(%error, "a new name was not stored");
        }
    }

    pub fn user(&self) -> UserId {
        self.actor.person.user
    }

    pub fn member(&self) -> Result<&Member, CommandRefusal> {
        self.incoming.member.as_ref().ok_or(CommandRefusal::NeedsServer)
    }

    pub fn guild(&self) -> Result<GuildId, CommandRefusal> {
        Ok(self.member()?.guild)
    }

    /// The language of replies that everyone sees.
    pub fn shared_lang(&self) -> Result<Lang, CommandRefusal> {
        Ok(Lang::choose(self.server.language.as_deref(), &self.member()?.guild_locale))
    }

    pub fn require_moderator(&self) -> Result<(), CommandRefusal> {
        self.member()?;
        if self.actor.is_moderator { Ok(()) } else { Err(CommandRefusal::NotModerator) }
    }

    /// A server can keep new matches to some channels and their threads.
    pub fn require_allowed_channel(&self) -> Result<(), CommandRefusal> {
        let allowed = &self.server.channels;
        let is_here = |&channel| channel == self.incoming.channel || Some(channel) == self.incoming.parent;
        if allowed.is_empty() || allowed.iter().any(is_here) {
            return Ok(());
        }
        Err(CommandRefusal::WrongChannel(allowed.clone()))
    }

    /// The match with this number, if the caller may see it.
    pub async fn table(&self, id: MatchId) -> Result<Table, Problem> {
        self.actor.table(&self.referee, id).await
    }

    /// A match, for a private message to the caller.
    pub async fn context(&self, table: Table) -> Result<MatchContext, Problem> {
        let mut context = MatchContext::load(&self.referee, table).await?;
        context.lang = self.lang;
        context.has_live_board = self.app.live_board.is_some();
        Ok(context)
    }
}
