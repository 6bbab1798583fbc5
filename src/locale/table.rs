//! Words for what happens at the table: refusals, table events and results.

use super::text::{clip, inert, plain};
use super::{Lang, game_name, illegal, t};
use crate::ai::Level;
use crate::games::{Outcome, Side};
use crate::table::{
    Cancellation, ClubRefusal, Departure, Dropped, Ending, Entry, PlayerId, Refusal, Span, Table, Verdict,
    Who,
};

pub fn side(lang: Lang, side: Side) -> String {
    t!(lang, "side", side)
}

pub fn level(lang: Lang, level: Level) -> String {
    t!(lang, &format!("choice-{}", level.id()))
}

/// A player's name. A person's is their own text, and must be escaped wherever markup counts.
pub fn name(lang: Lang, who: &Who) -> String {
    match who {
        Who::Person(person) => person.name.clone(),
        Who::Computer(strength) => t!(lang, "computer-name", level = level(lang, *strength)),
        Who::Erased => t!(lang, "erased-name"),
    }
}

/// "12 · Alpha Capella: Ann v Ben", without markup, and short enough for a menu or a thread's name.
pub fn label(lang: Lang, table: &Table) -> String {
    let [red, blue] = Side::BOTH.map(|side| team(lang, table, side));
    let game = game_name(lang, table.game.name());
    t!(lang, "match-label", id = table.id, game, red, blue)
}

/// A side's club, or its captain and how many more. Without markup.
pub fn team(lang: Lang, table: &Table, side: Side) -> String {
    if let Some(club) = table.club(side) {
        return plain(&clip(&club.name, 26));
    }
    let named = table.named_for(side);
    let Some(leader) = table.roster.captain(side).or(named.first().copied()) else { return "…".to_owned() };
    let name = plain(&clip(&name(lang, &table.roster[leader].who), 26));
    match named.len() {
        0 | 1 => name,
        size => format!("{name} +{}", size - 1),
    }
}

/// In the largest unit that divides it.
pub fn span(lang: Lang, span: Span) -> String {
    match span.0 / 1000 {
        seconds if seconds % 86_400 == 0 => t!(lang, "span-days", count = seconds / 86_400),
        seconds if seconds % 3600 == 0 => t!(lang, "span-hours", count = seconds / 3600),
        seconds if seconds % 60 == 0 => t!(lang, "span-minutes", count = seconds / 60),
        seconds => t!(lang, "span-seconds", count = seconds),
    }
}

/// `name` makes a player's name safe for the text that this goes into.
pub fn refusal(lang: Lang, refusal: &Refusal, name: impl Fn(&Who) -> String) -> String {
    let key = &format!("refused-{refusal}");
    match refusal {
        Refusal::Illegal(action) => illegal(lang, action),
        Refusal::NotYourTurn(awaited) => {
            t!(lang, key, names = awaited.iter().map(name).collect::<Vec<_>>().join(", "))
        }
        Refusal::SeatOpen(side)
        | Refusal::SideFull(side)
        | Refusal::SideEmpty(side)
        | Refusal::PlayedAgainst(side) => t!(lang, key, side = *side),
        _ => t!(lang, key),
    }
}

/// A table event. Actions have the game's commentary instead.
pub fn entry(lang: Lang, entry: &Entry, name: impl Fn(PlayerId) -> String) -> Option<String> {
    Some(match *entry {
        Entry::Action { .. } | Entry::Seats { .. } => return None,
        Entry::Undone { count, by } => t!(lang, "entry-undone", name = name(by), count),
        Entry::Joined { player } => t!(lang, "entry-joined", name = name(player)),
        Entry::Left { player, why: Departure::Quit } => t!(lang, "entry-quit", name = name(player)),
        Entry::Left { player, why: Departure::TimedOut } => t!(lang, "entry-lost-seat", name = name(player)),
        Entry::Left { player, why: Departure::Replaced } => t!(lang, "entry-replaced", name = name(player)),
        Entry::TimedOut { player } => t!(lang, "entry-timed-out", name = name(player)),
        Entry::PlanDropped { player, why } => {
            t!(lang, "entry-plan-dropped", name = name(player), reason = dropped(lang, why))
        }
        Entry::Declined { proposal, by, .. } => t!(lang, "entry-declined", name = name(by), proposal),
        Entry::Lapsed { proposal, asker } => t!(lang, "entry-lapsed", name = name(asker), proposal),
        Entry::PauseRanOut => t!(lang, "entry-pause-ran-out"),
        Entry::Suspended => t!(lang, "entry-suspended"),
        Entry::SuspensionEnded => t!(lang, "entry-suspension-ended"),
        Entry::Corrected { outcome } => t!(lang, "entry-corrected", result = result(lang, outcome)),
        Entry::Paused => t!(lang, "entry-paused"),
        Entry::Resumed { by } => t!(lang, "entry-resumed", name = name(by)),
        Entry::Hint { player } => t!(lang, "entry-hint", name = name(player)),
        Entry::LeftThread { obstacle } => t!(lang, "entry-left-thread", obstacle),
        Entry::Restored => t!(lang, "entry-restored"),
        Entry::Finished { ending } => with_verdict(lang, outcome(lang, ending.outcome), ending.verdict),
        Entry::Cancelled { why } => cancellation(lang, why),
    })
}

/// Why queued orders were dropped.
pub fn dropped(lang: Lang, why: Dropped) -> String {
    t!(lang, "dropped-because", why = why.to_string())
}

pub fn outcome(lang: Lang, outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(side) => t!(lang, "outcome-won", side),
        Outcome::Draw => t!(lang, "outcome-draw"),
    }
}

pub fn result(lang: Lang, result: Option<Outcome>) -> String {
    result.map_or_else(|| t!(lang, "outcome-none"), |result| outcome(lang, result))
}

/// A club that wins is named. Safe in markup.
pub fn result_in(lang: Lang, table: &Table, outcome: Option<Outcome>) -> String {
    match (outcome, &table.clubs) {
        (Some(Outcome::Won(side)), Some(clubs)) => {
            t!(lang, "outcome-club-won", club = inert(&clubs[side].name))
        }
        _ => result(lang, outcome),
    }
}

pub fn ending(lang: Lang, table: &Table, ending: Ending) -> String {
    with_verdict(lang, result_in(lang, table, Some(ending.outcome)), ending.verdict)
}

fn with_verdict(lang: Lang, result: String, verdict: Verdict) -> String {
    match verdict {
        Verdict::Played => result,
        Verdict::Resigned => t!(lang, "ending-resigned", result),
        Verdict::Agreed => t!(lang, "ending-agreed"),
        Verdict::Forfeit => t!(lang, "ending-forfeit", result),
        Verdict::Idle => t!(lang, "ending-idle", result),
        Verdict::NoShow => t!(lang, "ending-no-show", result),
        Verdict::Stalled => t!(lang, "ending-stalled", result),
        Verdict::Corrected => t!(lang, "ending-corrected", result),
        Verdict::Moderator => t!(lang, "ending-moderator", result),
    }
}

pub fn cancellation(lang: Lang, why: Cancellation) -> String {
    t!(lang, &format!("cancelled-{why}"))
}

pub fn club_refusal(lang: Lang, refusal: ClubRefusal) -> String {
    let key = &format!("club-refused-{refusal}");
    match refusal {
        ClubRefusal::TooMany { limit }
        | ClubRefusal::Full { limit }
        | ClubRefusal::TooManyChallenges { limit } => t!(lang, key, limit),
        _ => t!(lang, key),
    }
}
