//! Commands that may have to wait for an answer: "Which match?" or "Are you sure?".
//!
//! The command is stored meanwhile, so its buttons outlive a restart. `router.rs` resumes it.

use serde::{Deserialize, Serialize};

use super::call::{Call, Context, Done};
use super::moves;
use super::refusal::CommandRefusal;
use super::serve::serve;
use crate::bot::discord::custom_id::Answer;
use crate::bot::discord::{ButtonStyle, CustomId, Message, button, menu};
use crate::games::AnyGame;
use crate::locale::{self, t};
use crate::play::lookup::{self, Scope};
use crate::play::{Move, Problem, Request};
use crate::referee::Measure;
use crate::table::tournament::Amendment;
use crate::table::{ClubId, GuildId, MatchId, Settings, Table, TournamentId, UserId};

/// Stands for the server of a command that was given in a DM.
const DIRECT_MESSAGES: GuildId = GuildId(0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PendingCommand {
    /// Waits for its match to be picked.
    #[serde(rename = "Choose")]
    Request(Request),
    /// A moderator's measure that waits for its match to be picked.
    Moderate {
        measure: Measure,
        reason: String,
    },
    /// The same once it has its match, waiting to be confirmed.
    Confirm {
        id: MatchId,
        measure: Measure,
        reason: String,
    },
    /// A lobby whose creator was first shown one like it.
    OpenLobby {
        game: AnyGame,
        settings: Box<Settings>,
    },
    /// This and the next wait to be confirmed.
    LeaveClub(ClubId),
    DisbandClub {
        id: ClubId,
        reason: String,
    },
    /// A change to a tournament that waits to be confirmed.
    #[serde(untagged)]
    Amend {
        id: TournamentId,
        amendment: Amendment<UserId>,
        reason: String,
    },
}

impl Call {
    /// The match that a command means. If that is unclear, it keeps the command, asks, and returns `None`.
    pub async fn find_match(
        &self,
        named: Option<String>,
        scope: Scope,
        command: PendingCommand,
    ) -> Result<Option<Table>, Problem> {
        let referee = &self.referee;
        let found =
            lookup::find(referee, &self.actor, self.incoming.channel, named.as_deref(), scope).await?;
        if found.is_some() {
            return Ok(found);
        }
        let tables = lookup::candidates(referee, &self.actor, scope).await?;
        match (&tables[..], scope) {
            ([], Scope::Playing(_)) => return Err(CommandRefusal::NoMatchOfYours.into()),
            ([], _) => return Err(CommandRefusal::NoMatches.into()),
            _ => {}
        }
        let number = self.keep(command).await?;
        let option = |table: &Table| {
            (CustomId::Pending(number, Answer::Pick(table.id)), locale::table::label(self.lang, table))
        };
        let options: Vec<_> = tables.iter().map(option).collect();
        let picker = menu(&t!(self.lang, "which-match-menu"), &options, None);
        self.show(Message::text(t!(self.lang, "which-match")).with_rows(picker)).await.map(|()| None)
    }

    /// Keeps the command, and asks whether to carry it out.
    pub async fn confirm_command(&self, question: String, command: PendingCommand) -> Done {
        let number = self.keep(command).await?;
        self.confirm(question, [Answer::Yes, Answer::No].map(|answer| CustomId::Pending(number, answer)))
            .await
    }

    /// Asks a question with **Confirm** and **Cancel** under it.
    pub async fn confirm(&self, question: String, [yes, no]: [CustomId; 2]) -> Done {
        let yes = button(yes, t!(self.lang, "button-confirm")).style(ButtonStyle::Danger);
        self.show(Message::text(question).with_buttons([yes, button(no, t!(self.lang, "button-cancel"))]))
            .await
    }

    /// Hands a command back, once, to whoever gave it.
    pub async fn take_pending(&self, number: i64) -> Result<PendingCommand, Problem> {
        let guild = self.actor.guild.unwrap_or(DIRECT_MESSAGES);
        let user = self.user();
        let taken = self.referee.transact(move |tx| tx.take_pending(number, guild, user)).await?;
        taken.value.ok_or(Problem::Lapsed)
    }

    pub(super) async fn keep(&self, command: PendingCommand) -> Result<i64, Problem> {
        let guild = self.actor.guild.unwrap_or(DIRECT_MESSAGES);
        let user = self.user();
        Ok(self.referee.transact(move |tx| tx.keep_pending(guild, user, &command)).await?.value)
    }
}

/// A game's `move` command, which asks for its match where that is unclear.
pub async fn typed_move(ctx: Context<'_>, named: Option<String>, scope: Scope, typed: String) -> Done {
    serve(ctx, move |call| async move {
        let request = Move::Typed(typed);
        match call.find_match(named, scope, PendingCommand::Request(request.clone().into())).await? {
            Some(table) => moves::make(&call, table, None, request).await,
            None => Ok(()),
        }
    })
    .await
}
