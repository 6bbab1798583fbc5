//! What every game's `new` command does.

use serde_json::Value;
use serenity::all::{Permissions, User};

use super::options::named_person;
use super::{Context, Done, Pick, read_span};
use crate::ai::Level;
use crate::bot::call::Call;
use crate::bot::message::Message;
use crate::bot::permissions;
use crate::bot::present::Present;
use crate::bot::problem::Problem;
use crate::bot::text::channel_mention;
use crate::games::{AnyGame, Side, with_game};
use crate::locale::t;
use crate::table::{Change, Person, Settings, Span, Table, Venue, Who};

/// The options that every game's `new` has.
#[derive(Default)]
pub struct NewMatch {
    /// `Some(None)` names a bot.
    opponent: Option<Option<Person>>,
    computer: Option<Level>,
    turn_time: Option<String>,
    hints: Option<bool>,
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
        NewMatch {
            opponent: opponent.filter(|_| !is_the_bot).map(|user| named_person(ctx, &user)),
            computer,
            turn_time,
            hints,
        }
    }

    pub fn against(computer: Option<Level>) -> NewMatch {
        NewMatch { computer, ..NewMatch::default() }
    }

    pub async fn open<G: Present + Into<AnyGame>>(
        self,
        call: &Call,
        options: &Value,
        period_time: Option<Span>,
    ) -> Done {
        let game = G::start(options, None).map_err(|_| Problem::Lapsed)?;
        self.open_any(call, game.into(), period_time).await
    }

    pub async fn open_any(self, call: &Call, game: AnyGame, period_time: Option<Span>) -> Done {
        let settings = self.settings(call, &game, period_time)?;
        let opponent = match (self.opponent, self.computer) {
            (Some(_), Some(_)) => return Err(Problem::Said(t!(call.lang, "problem-two-opponents"))),
            (Some(None), None) => return Err(Problem::Said(t!(call.lang, "problem-bot-opponent"))),
            (Some(Some(person)), None) => Some(Who::Person(person)),
            (None, level) => level.map(Who::Computer),
        };
        let (venue, creator, user) = (venue(call)?, Who::Person(call.person.clone()), call.user());
        let seat = move |change: &mut Change<'_>| {
            change.sit(creator, Side::Red)?;
            match opponent {
                Some(Who::Person(person)) => change.invite(person, Side::Blue),
                Some(computer) => change.sit(computer, Side::Blue).and_then(|()| change.begin()),
                None => Ok(()),
            }
        };
        let ruling = call
            .app
            .referee
            .transact(move |desk| desk.open(Table::new(game, venue, settings, desk.now), user, seat))
            .await?;
        let table = ruling.value.clone();
        call.confirm(ruling, &table, t!(call.lang, "done-opened")).await?;
        mention_thread_permissions(call).await
    }

    pub fn settings(
        &self,
        call: &Call,
        game: &AnyGame,
        period_time: Option<Span>,
    ) -> Result<Settings, Problem> {
        let usual = with_game!(game, game => game.usual_turn_time());
        // A server's default clock is for live play; a match of days keeps its day.
        let servers = call.server.turn_times.get(game.name()).copied().filter(|_| usual < Span::days(1));
        let turn_time = match &self.turn_time {
            Some(typed) => read_span(call.lang, typed)?,
            None if self.computer.is_some() => None,
            None => servers.unwrap_or(Some(usual)),
        };
        if self.hints == Some(true) && !call.server.hints {
            return Err(Problem::Said(t!(call.lang, "problem-hints-off-here")));
        }
        let expiry = call.app.expiry;
        let hints = self.hints.unwrap_or(call.server.hints);
        Ok(Settings {
            turn_time,
            period_time,
            hints,
            lobby_patience: expiry.lobby,
            idle_patience: expiry.idle_match,
        })
    }
}

/// Where a match started by this call is played, if it may be played here at all.
pub fn venue(call: &Call) -> Result<Venue, Problem> {
    let member = call.member()?;
    let (channel, thread) = call.parent.map_or((call.channel, None), |parent| (parent, Some(call.channel)));
    require_allowed_channel(call)?;
    let needed = if thread.is_some() { permissions::TO_PLAY_IN_A_THREAD } else { permissions::TO_PLAY };
    let missing = permissions::missing(member.bot_permissions, needed);
    if !missing.is_empty() {
        return Err(Problem::Said(t!(
            call.lang,
            "problem-permissions",
            permissions = permissions::names(call.lang, missing)
        )));
    }
    let may_thread = permissions::missing(member.bot_permissions, permissions::FOR_THREADS).is_empty();
    let wants_thread = thread.is_none() && call.server.threads && may_thread;
    Ok(Venue { guild: member.guild, channel, thread, wants_thread, locale: member.guild_locale.clone() })
}

/// A server can keep matches to some channels and their threads.
pub fn require_allowed_channel(call: &Call) -> Done {
    let allowed = &call.server.channels;
    if !allowed.is_empty()
        && !allowed.contains(&call.parent.unwrap_or(call.channel))
        && !allowed.contains(&call.channel)
    {
        let channels = allowed.iter().copied().map(channel_mention).collect::<Vec<_>>().join(", ");
        return Err(Problem::Said(t!(call.lang, "problem-wrong-channel", channels = channels)));
    }
    Ok(())
}

/// Tells someone who can mend it why their match has no thread.
async fn mention_thread_permissions(call: &Call) -> Done {
    let missing = permissions::missing(call.member()?.bot_permissions, permissions::FOR_THREADS);
    let can_mend = call
        .has_permission(Permissions::MANAGE_GUILD | Permissions::MANAGE_ROLES | Permissions::MANAGE_CHANNELS);
    if can_mend && call.server.threads && call.parent.is_none() && !missing.is_empty() {
        let words = t!(call.lang, "thread-permissions", permissions = permissions::names(call.lang, missing));
        let _ = call.responder.reply_privately(&Message::text(words)).await;
    }
    Ok(())
}
