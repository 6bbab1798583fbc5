//! A tournament's messages: the card that is first its sign-up and then its standings, and its last word.

use super::picture;
use crate::bot::discord::custom_id::TournamentButton;
use crate::bot::discord::markup::{self, escape, subtext};
use crate::bot::discord::{Button, ButtonStyle, CustomId, MAX_CONTENT, Message, button};
use crate::bot::screens::header;
use crate::locale::text::{clip, last_lines, length};
use crate::locale::{self, Lang, t};
use crate::referee::MatchClock;
use crate::table::tournament::{EntrantId, Format, Pairing, Tournament, TournamentStatus};
use crate::table::{Cancellation, UserId};

/// Short enough for a list of 32 to fit in a message.
const MAX_NAME: usize = 24;
const RESULTS_SHOWN: usize = 6;

pub struct TournamentCard {
    pub tournament: Tournament,
    lang: Lang,
    /// When the sign-up closes, as Discord's markup.
    closes: String,
}

impl TournamentCard {
    pub fn new(tournament: Tournament, lang: Lang, clock: &MatchClock) -> TournamentCard {
        let closes = tournament.deadline().map(|at| markup::relative_time(clock.unix_millis(at)));
        TournamentCard { tournament, lang, closes: closes.unwrap_or_default() }
    }

    /// Draws, so keep it off the async threads.
    pub fn message(&self) -> Message {
        let tournament = &self.tournament;
        let lang = self.lang;
        let mut terms = vec![locale::tournament::format(lang, tournament.format)];
        terms.extend(header::terms(lang, &tournament.game, &tournament.settings));
        let mut lines = vec![self.heading(), subtext(&terms.join(" · "))];
        match tournament.status {
            TournamentStatus::SignUp => lines.extend(self.sign_up()),
            TournamentStatus::Running => {}
            TournamentStatus::Finished => lines.extend(self.champion(|champion| self.name(champion))),
            TournamentStatus::Cancelled(Cancellation::Expired) => lines.push(t!(lang, "tournament-expired")),
            TournamentStatus::Cancelled(_) => lines.push(t!(lang, "tournament-cancelled")),
        }
        self.add_pairings(&mut lines);
        self.illustrated(&lines).with_buttons(self.buttons())
    }

    /// Announces the end. `notified` is the champion, if they like to be mentioned.
    pub fn last_word(&self, notified: Option<UserId>) -> Message {
        let mention = |id| self.tournament[id].user().map_or_else(|| self.name(id), markup::mention);
        let mut lines = [vec![self.heading()], self.champion(mention)].concat();
        lines.extend(self.tournament.was_corrected.then(|| subtext(&t!(self.lang, "tournament-corrected"))));
        self.illustrated(&lines).notifying(notified)
    }

    /// Takes the place of a last word that a correction has made untrue.
    pub fn retraction(&self) -> Message {
        Message::text(format!("{}\n{}", self.heading(), t!(self.lang, "tournament-retracted")))
    }

    fn heading(&self) -> String {
        format!("### 🏆 {}", locale::tournament::title(self.lang, &self.tournament))
    }

    fn sign_up(&self) -> [String; 2] {
        let tournament = &self.tournament;
        let lang = self.lang;
        let count = tournament.field().count();
        let most = tournament.format.most_entrants();
        let names = if count == 0 { t!(lang, "header-nobody") } else { self.names(tournament.field()) };
        let key = if tournament.starts.is_some() { "tournament-sign-up-timed" } else { "tournament-sign-up" };
        [
            t!(lang, key, host = markup::name(lang, &tournament.host), when = self.closes.as_str()),
            t!(lang, "tournament-entrants", count, most, names),
        ]
    }

    fn champion(&self, name: impl Fn(EntrantId) -> String) -> Vec<String> {
        let tournament = &self.tournament;
        let lang = self.lang;
        let Some(champion) = tournament.champion() else { return vec![t!(lang, "tournament-no-champion")] };
        let was_level = tournament.format == Format::RoundRobin
            && matches!(tournament.standings()[..], [first, second, ..] if first.half_points() == second.half_points()
                && tournament[second.entrant].exit.is_none());
        let mut lines = vec![t!(lang, "tournament-champion", name = name(champion))];
        lines.extend(was_level.then(|| subtext(&t!(lang, "tournament-tie-break"))));
        lines
    }

    /// What the picture does not say: the numbers of the running matches, and how results came about.
    fn add_pairings(&self, lines: &mut Vec<String>) {
        let tournament = &self.tournament;
        let lang = self.lang;
        let list = |wanted: fn(&Pairing) -> bool| -> Vec<String> {
            let pairings = tournament.pairings().filter(|pairing| wanted(pairing));
            let words = pairings.filter_map(|it| locale::tournament::pairing(lang, it, |id| self.name(id)));
            words.map(|words| format!("- {words}")).collect()
        };
        let playing = list(|it| it.live.is_some());
        let results = list(|it| it.decision.is_some() && !it.entrants.contains(&None));
        let latest = &results[results.len().saturating_sub(RESULTS_SHOWN)..];
        for (heading, items) in
            [(t!(lang, "tournament-playing"), &playing[..]), (t!(lang, "tournament-results"), latest)]
        {
            let items = last_lines(
                items,
                MAX_CONTENT.saturating_sub(length(&lines.join("\n")) + length(&heading) + 1),
            );
            if !items.is_empty() {
                lines.push(heading);
                lines.extend_from_slice(items);
            }
        }
        if tournament.dropouts().next().is_some() {
            lines.push(subtext(&t!(lang, "tournament-out", names = self.names(tournament.dropouts()))));
        }
    }

    fn illustrated(&self, lines: &[String]) -> Message {
        let message = Message::text(lines.join("\n"));
        if self.tournament.rounds.is_empty() {
            return message;
        }
        let (frame, alt_text) = picture::standings(&self.tournament, self.lang);
        message.with_picture("standings", &frame, alt_text)
    }

    fn buttons(&self) -> Vec<Button> {
        let to = |what, key| button(CustomId::Tournament(self.tournament.id, what), t!(self.lang, key));
        let withdraw = to(TournamentButton::Withdraw, "tournament-button-withdraw");
        let rules = to(TournamentButton::Rules, "tournament-button-rules");
        match self.tournament.status {
            TournamentStatus::SignUp => vec![
                to(TournamentButton::Join, "tournament-button-join").style(ButtonStyle::Primary),
                withdraw,
                to(TournamentButton::Start, "button-start").style(ButtonStyle::Success),
                rules,
            ],
            TournamentStatus::Running => vec![rules, withdraw],
            TournamentStatus::Finished => vec![rules],
            TournamentStatus::Cancelled(_) => Vec::new(),
        }
    }

    fn name(&self, entrant: EntrantId) -> String {
        escape(&clip(&locale::table::name(self.lang, &self.tournament[entrant].who), MAX_NAME))
    }

    fn names(&self, entrants: impl Iterator<Item = EntrantId>) -> String {
        entrants.map(|entrant| self.name(entrant)).collect::<Vec<_>>().join(", ")
    }
}
