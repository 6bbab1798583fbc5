//! One command or click, reduced to what handlers need, and served the same way whichever it is.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all as discord;
use serenity::all::Permissions;
use serenity::futures::FutureExt;

use super::app::App;
use super::delivery::Route;
use super::discord::{MessageId, Responder};
use super::message::{Message, link_button};
use super::problem::Problem;
use super::scene::Scene;
use super::text;
use crate::locale::{Lang, t};
use crate::referee::{Error, Ruling};
use crate::store::{Lane, ServerSettings};
use crate::table::{Audience, ChannelId, GuildId, MatchId, Person, Preferences, Table, UserId};

/// Half of Discord's three seconds.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

pub struct Call {
    pub app: App,
    pub person: Person,
    /// `None` in a DM.
    pub member: Option<Member>,
    pub channel: ChannelId,
    /// The channel that the call's thread belongs to.
    pub parent: Option<ChannelId>,
    /// The message whose control was used.
    pub source: Option<Source>,
    /// What was picked in a menu.
    pub values: Vec<String>,
    /// The language of private replies.
    pub lang: Lang,
    pub preferences: Preferences,
    pub server: ServerSettings,
    pub responder: Arc<Responder>,
}

/// The caller and the bot as members of the server that the call came from.
pub struct Member {
    pub guild: GuildId,
    pub guild_locale: String,
    pub roles: Vec<u64>,
    pub permissions: Permissions,
    pub bot_permissions: Permissions,
}

#[derive(Clone, Copy)]
pub struct Source {
    pub message: MessageId,
    pub is_private: bool,
}

/// Commands and clicks have these fields in common, but no trait.
macro_rules! call_of {
    ($app:expr, $interaction:expr, $message:expr) => {{
        let (app, it, message): (&$crate::bot::app::App, _, Option<&serenity::all::Message>) =
            ($app, $interaction, $message);
        let member = it.guild_id.zip(it.member.as_ref());
        let thread = it.channel.as_ref().filter(|channel| {
            channel.thread_metadata.is_some() || $crate::bot::call::is_thread(channel.kind)
        });
        $crate::bot::call::Call {
            app: std::sync::Arc::clone(app),
            person: $crate::bot::call::person(
                &it.user,
                member.and_then(|(_, member)| member.nick.as_deref()),
                &it.locale,
            ),
            member: member.map(|(guild, member)| $crate::bot::call::Member {
                guild: $crate::table::GuildId(guild.get()),
                guild_locale: it.guild_locale.clone().unwrap_or_default(),
                roles: member.roles.iter().map(|role| role.get()).collect(),
                permissions: member.permissions.unwrap_or_default(),
                bot_permissions: it.app_permissions.unwrap_or($crate::bot::permissions::ALL),
            }),
            channel: $crate::table::ChannelId(it.channel_id.get()),
            parent: thread
                .and_then(|thread| thread.parent_id)
                .map(|parent| $crate::table::ChannelId(parent.get())),
            source: message.map($crate::bot::call::Source::of),
            values: Vec::new(),
            lang: $crate::locale::Lang::choose(None, &it.locale),
            preferences: Default::default(),
            server: Default::default(),
            responder: $crate::bot::discord::Responder::new(
                app.discord.clone(),
                it.id,
                it.token.clone(),
                message.is_some(),
            )
            .into(),
        }
    }};
}
pub(super) use call_of;

pub fn is_thread(kind: discord::ChannelType) -> bool {
    use discord::ChannelType::{NewsThread, PrivateThread, PublicThread};
    matches!(kind, PublicThread | PrivateThread | NewsThread)
}

pub fn person(user: &discord::User, nickname: Option<&str>, locale: &str) -> Person {
    let name = nickname.unwrap_or(user.display_name()).to_owned();
    Person { user: UserId(user.id.get()), name, locale: locale.to_owned() }
}

impl Source {
    pub fn of(message: &discord::Message) -> Source {
        let is_private = message.flags.is_some_and(|flags| flags.contains(discord::MessageFlags::EPHEMERAL));
        Source { message: MessageId(message.id.get()), is_private }
    }
}

impl Call {
    /// Runs a handler. Whatever it does, Discord gets its acknowledgement in time, and the user an answer.
    pub async fn serve<F>(self, kind: &'static str, handler: impl FnOnce(Arc<Call>) -> F)
    where
        F: Future<Output = Result<(), Problem>>,
    {
        let (app, responder, began) = (Arc::clone(&self.app), Arc::clone(&self.responder), Instant::now());
        let mut lang = self.lang;
        let work = async {
            let _place =
                app.calls.try_acquire().map_err(|_| Problem::Said(t!(lang, "problem-overloaded")))?;
            let call = self.with_settings().await?;
            lang = call.lang;
            handler(Arc::new(call)).await
        };
        let (finished, is_finished) = tokio::sync::oneshot::channel::<()>();
        let work = async {
            let _until_done = finished;
            std::panic::AssertUnwindSafe(work).catch_unwind().await
        };
        let watchdog = async {
            if tokio::time::timeout(DEFER_AFTER, is_finished).await.is_err() {
                responder.defer().await;
            }
        };
        let (result, ()) = tokio::join!(work, watchdog);

        if let Err(problem) = result.unwrap_or(Err(Problem::Bug)) {
            if problem.is_fault() {
                tracing::error!(kind, %problem, "an interaction failed");
            }
            let _ = responder.reply_privately(&Message::text(problem.words(lang))).await;
        }
        responder.defer().await;
        app.metrics.count_interaction(kind, began.elapsed());
    }

    /// Adds what the user and their server have chosen.
    pub async fn with_settings(mut self) -> Result<Call, Error> {
        let (user, guild) = (self.user(), self.member.as_ref().map(|member| member.guild));
        let read = self
            .app
            .referee
            .read(move |db| Ok((db.preferences(user)?, guild.map(|guild| db.server(guild)).transpose()?)));
        let (preferences, server) = read.await?;
        self.lang = Lang::choose(preferences.language.as_deref(), &self.person.locale);
        (self.preferences, self.server) = (preferences, server.unwrap_or_default());
        Ok(self)
    }

    pub fn user(&self) -> UserId {
        self.person.user
    }

    pub fn member(&self) -> Result<&Member, Problem> {
        self.member.as_ref().ok_or_else(|| Problem::Said(t!(self.lang, "problem-needs-server")))
    }

    pub fn guild(&self) -> Result<GuildId, Problem> {
        Ok(self.member()?.guild)
    }

    /// The language of replies that everyone sees.
    pub fn shared_lang(&self) -> Result<Lang, Problem> {
        Ok(Lang::choose(self.server.language.as_deref(), &self.member()?.guild_locale))
    }

    pub fn has_permission(&self, permission: Permissions) -> bool {
        self.member
            .as_ref()
            .is_some_and(|member| member.permissions.intersects(permission | Permissions::ADMINISTRATOR))
    }

    pub fn is_moderator(&self) -> bool {
        let has_role = |member: &Member| {
            self.server
                .moderator_role
                .is_some_and(|role| member.roles.contains(&role) || role == member.guild.0)
        };
        self.has_permission(Permissions::MANAGE_MESSAGES) || self.member.as_ref().is_some_and(has_role)
    }

    /// The only way from a number to a match: a server reaches its own matches, and a DM its user's.
    pub async fn table(&self, id: MatchId) -> Result<Table, Problem> {
        let table = self.app.referee.table(id).await?;
        let in_reach = match &self.member {
            Some(member) => table.venue.guild == member.guild,
            None => table.roster.find(self.user()).is_some(),
        };
        if in_reach { Ok(table) } else { Err(Error::NoSuchMatch.into()) }
    }

    /// A match, for a private message to the caller.
    pub async fn scene(&self, table: Table) -> Result<Scene, Problem> {
        Ok(self.app.scene(table).await?.speaking(self.lang))
    }

    pub fn is_from_a_panel(&self) -> bool {
        self.source.is_some_and(|source| source.is_private)
    }

    /// Shows a private message: in place of the clicked one, if that is private too.
    pub async fn show(&self, message: Message) -> Result<(), Problem> {
        let sent = if self.is_from_a_panel() {
            self.responder.update(&message).await
        } else {
            self.responder.reply_privately(&message).await
        };
        // Discord tells the user that the interaction failed, and nothing is lost by trying again.
        if let Err(fault) = sent {
            tracing::warn!(%fault, "a private reply was not delivered");
        }
        Ok(())
    }

    /// Shows a private message that may be slow to make. If it is, `meanwhile` stands in its place.
    pub async fn show_when_ready(
        &self,
        meanwhile: String,
        message: impl Future<Output = Result<Message, Problem>>,
    ) -> Result<(), Problem> {
        let mut message = std::pin::pin!(message);
        if let Ok(ready) = tokio::time::timeout(DEFER_AFTER / 2, &mut message).await {
            return self.show(ready?).await;
        }
        self.say(meanwhile).await?;
        let message = message.await?;
        if self.responder.revise(&message).await.is_ok() { Ok(()) } else { self.show(message).await }
    }

    /// Answers a command for all to see; privately if it took so long that Discord was told to wait.
    pub async fn announce(&self, message: Message) -> Result<(), Problem> {
        if self.responder.post(&message).await.is_err() && self.responder.owes_a_reply().await {
            return self.show(message).await;
        }
        Ok(())
    }

    pub async fn say(&self, words: String) -> Result<(), Problem> {
        self.show(Message::text(words)).await
    }

    /// Lets the match's sender answer the interaction. If that shows the caller nothing, says `words`.
    pub async fn confirm<T>(&self, ruling: Ruling<T>, table: &Table, words: String) -> Result<(), Problem> {
        let url = text::channel_url(table.venue.guild, table.venue.room());
        let elsewhere = (table.venue.room() != self.channel)
            .then(|| link_button(url, t!(self.lang, "button-go-to-match")));
        let receipt = Message::text(words).with_buttons(elsewhere);
        if self.is_from_a_panel() {
            self.show(receipt.clone()).await?;
        }
        self.hand_over(Some(ruling), table, None).await;
        if self.responder.owes_a_reply().await { self.show(receipt).await } else { Ok(()) }
    }

    /// Offers the interaction to the sender of the lane that it came from, and waits until that is done.
    pub async fn hand_over<T>(&self, ruling: Option<Ruling<T>>, table: &Table, menu: Option<String>) {
        let by_dm = table.roster.find(self.user()).filter(|_| self.member.is_none());
        let lane = Lane::of_match(table.id, by_dm.map_or(Audience::Room, Audience::Player));
        self.lend(ruling, lane, menu.map(|menu| (table.prompt, menu))).await;
    }

    /// Offers the interaction to a lane's sender, and waits until that is done.
    pub async fn lend<T>(&self, ruling: Option<Ruling<T>>, lane: Lane, menu: Option<(u32, String)>) {
        let source = self.source.map(|source| source.message);
        let (route, done) = Route::new(Arc::clone(&self.responder), self.channel, source, menu);
        self.app.lanes.wake(&self.app, lane, Some(route));
        drop(ruling);
        done.await;
    }
}
