//! What waits for a person, in the order in which it is due.

use std::cmp::Reverse;
use std::sync::Arc;

use super::access::Actor;
use super::context::MatchContext;
use super::problem::Problem;
use crate::referee::{MatchClock, Referee};
use crate::store::{Db, StoreError};
use crate::table::{Alarm, GuildId, MatchId, UserId, WallTime};

/// What a match wants of someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Move,
    /// To a challenge or an offer.
    Answer,
    /// Their lobby has both sides.
    Start,
    /// Their club is gathering.
    Come,
}

impl MatchContext {
    /// The time is `None` where no clock runs.
    pub fn task_of(&self, user: UserId) -> Option<(Task, Option<WallTime>)> {
        let table = &self.table;
        let is_theirs = |player| table.roster[player].user() == Some(user);
        let offer = table.offer.filter(|offer| table.judge_of(offer).is_some_and(is_theirs));
        let lapses = || table.deadline(Alarm::Idle).map(|at| self.wall_time_of(at));
        if table.decider(user, None).is_ok() {
            Some((Task::Move, self.runs_out()))
        } else if let Some(offer) = offer {
            Some((Task::Answer, Some(self.wall_time_of(offer.expires))))
        } else if table.invited().any(is_theirs) {
            Some((Task::Answer, lapses()))
        } else if table.can_be_started() && table.host().is_some_and(is_theirs) {
            Some((Task::Start, lapses()))
        } else {
            table.to_gather().iter().any(|person| person.user == user).then(|| (Task::Come, self.begins()))
        }
    }
}

/// At most `most` open matches after the first `skipped`, and how many there are. Those that wait for the
/// actor come first, then their others, then the rest of the server's. A DM has their own in every server.
pub async fn open_matches(
    referee: &Referee,
    actor: &Actor,
    skipped: usize,
    most: usize,
) -> Result<(Vec<MatchContext>, usize), Problem> {
    let actor = actor.clone();
    let clock = Arc::clone(&referee.clock);
    let read = move |db: &Db| {
        let own = own_matches(db, &clock, actor.user(), actor.guild)?;
        let mut ids: Vec<MatchId> = own.iter().map(|context| context.table.id).collect();
        if let Some(guild) = actor.guild {
            let mut others = db.matches_in(guild, true, u32::MAX)?;
            others.retain(|id| !ids.contains(id));
            ids.extend(actor.listable(db, others)?);
        }
        Ok((contexts(db, &clock, ids.iter().copied().skip(skipped).take(most))?, ids.len()))
    };
    Ok(referee.read(read).await?)
}

/// All that wait for the person besides this one, in any server.
pub async fn waiting_after(
    referee: &Referee,
    user: UserId,
    played: MatchId,
) -> Result<Vec<MatchContext>, Problem> {
    let clock = Arc::clone(&referee.clock);
    let mut own = referee.read(move |db| own_matches(db, &clock, user, None)).await?;
    own.retain(|context| context.table.id != played && context.task_of(user).is_some());
    Ok(own)
}

fn own_matches(
    db: &Db,
    clock: &MatchClock,
    user: UserId,
    guild: Option<GuildId>,
) -> Result<Vec<MatchContext>, StoreError> {
    let mut own = contexts(db, clock, db.matches_concerning(user, guild)?)?;
    own.sort_by_cached_key(|context| {
        let due = context.task_of(user).map(|(_, due)| due.unwrap_or(WallTime(i64::MAX)));
        (due.is_none(), due, Reverse(context.table.id))
    });
    Ok(own)
}

fn contexts(
    db: &Db,
    clock: &MatchClock,
    ids: impl IntoIterator<Item = MatchId>,
) -> Result<Vec<MatchContext>, StoreError> {
    db.tables(ids)?.into_iter().map(|table| MatchContext::read(db, table, clock)).collect()
}
