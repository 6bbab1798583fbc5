//! Words for tournaments: refusals, pairings and amendments.
//!
//! Wherever a function takes `name`, that makes an entrant's name safe for the text that it goes into.

use super::{Lang, game_name, t};
use crate::table::TournamentId;
use crate::table::tournament::{
    Amendment, Correction, Decision, EntrantId, Format, Ground, Pairing, Refusal, Tournament,
};

pub fn title(lang: Lang, tournament: &Tournament) -> String {
    let game = game_name(lang, tournament.game.name());
    t!(lang, "tournament-title", game, id = tournament.id)
}

/// For a list to choose from.
pub fn label(lang: Lang, tournament: &Tournament) -> String {
    let game = game_name(lang, tournament.game.name());
    t!(lang, "tournament-label", id = tournament.id, game, format = format(lang, tournament.format))
}

pub fn format(lang: Lang, format: Format) -> String {
    t!(lang, "tournament-format", format = if format == Format::Knockout { "knockout" } else { "league" })
}

pub fn rules(lang: Lang, format: Format) -> String {
    let own = match format {
        Format::Knockout => t!(lang, "tournament-rules-knockout"),
        Format::RoundRobin => t!(lang, "tournament-rules-league"),
    };
    format!("{own}\n{}", t!(lang, "tournament-rules-common"))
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
