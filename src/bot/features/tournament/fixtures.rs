//! **Fixtures**: the caller's running and coming matches, or everyone's for someone who is not entered.

use crate::bot::discord::CustomId;
use crate::bot::discord::markup::{badge, date_and_time, escape};
use crate::bot::interaction::{Call, Done};
use crate::bot::screens::pages::Page;
use crate::games::Side;
use crate::locale::{self, Lang, t};
use crate::table::tournament::{EntrantId, Pairing, Tournament, TournamentStatus};
use crate::table::{TournamentId, WallTime};

/// In one tournament, or in all of the server's that are running.
pub async fn show_fixtures(call: &Call, id: Option<TournamentId>, skipped: usize) -> Done {
    let lang = call.lang;
    let mut tournaments = match id {
        Some(id) => vec![call.actor.tournament(&call.referee, id).await?],
        None => call.tournaments().await?,
    };
    tournaments.retain(|it| it.status == TournamentStatus::Running);
    let own = |it: &Tournament| it.find(call.user()).map(|entrant| lines(lang, it, Some(entrant)));
    let has_own = tournaments.iter().any(|it| own(it).is_some_and(|lines| !lines.is_empty()));
    tournaments.retain(|it| !has_own || own(it).is_some());

    let mut dated = Vec::new();
    for tournament in &tournaments {
        let which =
            (tournaments.len() > 1).then(|| format!("{} · ", locale::tournament::title(lang, tournament)));
        let lines = own(tournament).filter(|_| has_own).unwrap_or_else(|| lines(lang, tournament, None));
        dated.extend(
            lines
                .into_iter()
                .map(|(date, line)| (date, format!("- {}{line}", which.as_deref().unwrap_or("")))),
        );
    }
    dated.sort_by_key(|&(date, _)| date);
    let total = dated.len();
    if total == 0 {
        return call.say(t!(lang, "fixtures-none")).await;
    }
    let mut heading = t!(lang, if has_own { "fixtures-own" } else { "fixtures-all" });
    if let [only] = &tournaments[..] {
        heading = format!("{heading} · {}", locale::tournament::title(lang, only));
    }
    let skipped = if skipped < total { skipped } else { 0 };
    let lines = dated.into_iter().skip(skipped).take(Page::MOST_LINES).map(|(_, line)| line).collect();
    let page = Page { heading: Some(heading), lines, skipped, total };
    call.show(page.message(lang, |skipped| CustomId::Fixtures { id, skipped })).await
}

/// One entrant's or everyone's, each with its date if it has one.
fn lines(lang: Lang, tournament: &Tournament, entrant: Option<EntrantId>) -> Vec<(Option<WallTime>, String)> {
    let line = |round: usize, what: String, pairing: Option<&Pairing>| {
        let date = tournament.dates.get(round).copied();
        let live = pairing.and_then(|it| it.live).map(|id| t!(lang, "fixtures-live", id));
        let parts = [
            Some(t!(lang, "fixtures-round", round = round + 1)),
            Some(what),
            live.or(date.map(date_and_time)),
        ];
        (date, parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    };
    let is_wanted =
        |pairing: &Pairing| entrant.map_or(pairing.entrants != [None, None], |it| pairing.has(it));
    let paired = tournament.undecided().filter(|(_, pairing)| is_wanted(pairing));
    let mut lines: Vec<_> =
        paired.map(|(round, it)| line(round, meeting(lang, tournament, it), Some(it))).collect();
    if entrant.is_none_or(|entrant| tournament[entrant].can_play()) {
        let unpaired = tournament.rounds.len()..tournament.round_count();
        lines.extend(unpaired.map(|round| line(round, t!(lang, "fixtures-unpaired"), None)));
    }
    lines
}

fn meeting(lang: Lang, tournament: &Tournament, pairing: &Pairing) -> String {
    let name = |side: Side, entrant: Option<EntrantId>| {
        let name = entrant.map(|it| escape(&locale::tournament::name(lang, &tournament[it].who)));
        format!("{} {}", badge(side), name.unwrap_or_else(|| "…".to_owned()))
    };
    let [red, blue] = pairing.red_and_blue();
    t!(lang, "fixtures-meeting", red = name(Side::Red, red), blue = name(Side::Blue, blue))
}
