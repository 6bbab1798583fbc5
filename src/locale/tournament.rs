//! Words for tournaments: refusals, pairings and amendments.
//!
//! Wherever a function takes `name`, that makes an entrant's name safe for the text that it goes into.

use super::text::inert;
use super::{Lang, game_name, t};
use crate::table::TournamentId;
use crate::table::tournament::{
    Amendment, Consequences, Correction, Decision, Edition, EntrantId, Format, Ground, Pairing, Party,
    Refusal, Seeding, Terms, Tournament,
};

/// Safe in markup.
pub fn title(lang: Lang, tournament: &Tournament) -> String {
    t!(lang, "tournament-title", game = name_and_game(lang, tournament), id = tournament.id)
}

/// For a list to choose from.
pub fn label(lang: Lang, tournament: &Tournament) -> String {
    let game = name_and_game(lang, tournament);
    t!(lang, "tournament-label", id = tournament.id, game, format = format(lang, tournament.format))
}

fn name_and_game(lang: Lang, tournament: &Tournament) -> String {
    let game = game_name(lang, tournament.game.name());
    tournament.terms.name.as_ref().map_or(game.clone(), |name| format!("{} · {game}", inert(name)))
}

/// A person's or a club's is their own text, and must be escaped wherever markup counts.
pub fn name(lang: Lang, party: &Party) -> String {
    match party {
        Party::Person(person) => person.name.clone(),
        Party::Club(club) => club.name.clone(),
        Party::Erased => t!(lang, "erased-name"),
    }
}

pub fn format(lang: Lang, format: Format) -> String {
    t!(lang, "tournament-format", format = <&str>::from(format))
}

/// Only those that hold in this one.
pub fn rules(lang: Lang, tournament: &Tournament) -> String {
    let Terms { seeding, round_time, is_for_clubs, .. } = tournament.terms;
    let has_a_table = tournament.format != Format::Knockout;
    let goals = if tournament.counts_goals() {
        format!(" {}", t!(lang, "tournament-rules-goals"))
    } else {
        String::new()
    };
    let of_the_format = match tournament.format {
        Format::Knockout => t!(lang, "tournament-rules-knockout"),
        Format::RoundRobin => t!(lang, "tournament-rules-league", goals),
        Format::Swiss => t!(lang, "tournament-rules-swiss", goals),
    };
    let keys = [
        Some(if seeding == Seeding::Rating { "tournament-rules-rating" } else { "tournament-rules-lot" }),
        Some(if round_time.is_some() { "tournament-rules-calendar" } else { "tournament-rules-at-once" }),
        Some(if is_for_clubs { "tournament-rules-clubs" } else { "tournament-rules-people" }),
        has_a_table.then_some(match tournament.edition() {
            Edition::First => "tournament-rules-one-no-show",
            Edition::Second => "tournament-rules-two-no-shows",
        }),
        Some("tournament-rules-common"),
    ];
    keys.into_iter().flatten().fold(of_the_format, |rules, key| format!("{rules}\n{}", t!(lang, key)))
}

pub fn refusal(lang: Lang, refusal: Refusal) -> String {
    let key = &format!("tournament-refused-{refusal}");
    match refusal {
        Refusal::TooManyOpen { limit } => t!(lang, key, limit),
        Refusal::Full { limit } | Refusal::TooManyHosted { limit } => t!(lang, key, limit),
        _ => t!(lang, key),
    }
}

/// `None` for a pairing that is still to come, or that nobody reached.
pub fn pairing(lang: Lang, pairing: &Pairing, name: impl Fn(EntrantId) -> String) -> Option<String> {
    let words = meeting(lang, pairing, name)?;
    // A level score would seem to belie a win by resignation.
    let telling = pairing.goals().filter(|goals| goals.red != goals.blue || pairing.winner().is_none());
    let Some(goals) = telling else { return Some(words) };
    // Whoever is named first has the first number.
    let first = pairing.winner().or(pairing.entrants[0]).and_then(|first| pairing.side_of(first))?;
    Some(format!("{words} ({}–{})", goals[first], goals[first.opponent()]))
}

fn meeting(lang: Lang, pairing: &Pairing, name: impl Fn(EntrantId) -> String) -> Option<String> {
    if let Some(Decision::Won(winner, ground)) = pairing.decision {
        let key = match ground {
            Ground::Played => "tournament-pairing-played",
            Ground::NoShow => "tournament-pairing-no-show",
            Ground::Walkover => "tournament-pairing-walkover",
            Ground::Coin => "tournament-pairing-coin",
            Ground::Ruling => "tournament-pairing-ruling",
        };
        return Some(match pairing.opponent_of(winner) {
            Some(loser) => t!(lang, key, winner = name(winner), loser = name(loser)),
            None => t!(lang, "tournament-pairing-bye", winner = name(winner)),
        });
    }
    let first = name(pairing.entrants[0]?);
    let second = name(pairing.entrants[1]?);
    Some(match pairing.decision {
        Some(Decision::Drawn) => t!(lang, "tournament-pairing-drawn", first, second),
        Some(_) => t!(lang, "tournament-pairing-void", first, second),
        None => {
            let key = if pairing.is_replay { "tournament-pairing-replay" } else { "tournament-pairing-live" };
            t!(lang, key, first, second, id = pairing.live?)
        }
    })
}

/// What a moderator is asked to confirm.
pub fn question(lang: Lang, amendment: Amendment<EntrantId>, name: impl Fn(EntrantId) -> String) -> String {
    match amendment {
        Amendment::Correct(pair, correction) => {
            let [first, second] = pair.map(name);
            match correction {
                Correction::Win => t!(lang, "tournament-ask-win", winner = first, loser = second),
                Correction::Draw => t!(lang, "tournament-ask-draw", first, second),
                Correction::PlayAgain => t!(lang, "tournament-ask-replay", first, second),
            }
        }
        Amendment::Remove(entrant) => t!(lang, "tournament-ask-remove", name = name(entrant)),
        Amendment::Cancel => t!(lang, "tournament-ask-cancel"),
    }
}

/// What else they are warned of.
pub fn warnings(lang: Lang, consequences: &Consequences) -> impl Iterator<Item = String> {
    let Consequences { annulled, dethrones, .. } = *consequences;
    let annuls = (annulled > 0).then(|| t!(lang, "tournament-ask-annuls", count = annulled));
    annuls.into_iter().chain(dethrones.then(|| t!(lang, "tournament-ask-dethrones")))
}

/// What the audit log says that a moderator did.
pub fn audited(
    lang: Lang,
    id: TournamentId,
    amendment: Amendment<EntrantId>,
    name: impl Fn(EntrantId) -> String,
) -> String {
    match amendment {
        Amendment::Correct(pair, correction) => {
            let [first, second] = pair.map(name);
            match correction {
                Correction::Win => t!(lang, "tournament-audit-win", id, winner = first, loser = second),
                Correction::Draw => t!(lang, "tournament-audit-draw", id, first, second),
                Correction::PlayAgain => t!(lang, "tournament-audit-replay", id, first, second),
            }
        }
        Amendment::Remove(entrant) => t!(lang, "tournament-audit-remove", id, name = name(entrant)),
        Amendment::Cancel => t!(lang, "tournament-audit-cancel", id),
    }
}
