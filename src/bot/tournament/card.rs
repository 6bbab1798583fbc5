//! A tournament's messages: the card that is first its sign-up and then its standings, and its last word.

use serenity::all::{ButtonStyle, CreateButton};

use super::buttons::step_button;
use super::picture;
use crate::bot::message::{MAX_CONTENT, Message};
use crate::bot::screens::header;
use crate::bot::text::{self, clip, escape, last_lines, length, subtext};
use crate::locale::{self, Lang, t};
use crate::referee::MatchClock;
use crate::table::tournament::{EntrantId, Format, Pairing, Stage, Tournament};
use crate::table::{Cancellation, UserId};

/// Short enough for a list of 32 to fit in a message.
const MAX_NAME: usize = 24;
const RESULTS_SHOWN: usize = 6;

pub struct Card {
    pub tournament: Tournament,
    lang: Lang,
    /// When the sign-up closes, as Discord's markup.
    closes: String,
}

impl Card {
    pub fn new(tournament: Tournament, lang: Lang, clock: &MatchClock) -> Card {
        let closes = tournament.deadline().map(|at| text::relative_time(clock.unix_millis(at) / 1000));
        Card { tournament, lang, closes: closes.unwrap_or_default() }
    }

    /// Draws, so keep it off the async threads.
    pub fn message(&self) -> Message {
        let (tournament, lang) = (&self.tournament, self.lang);
        let mut terms = vec![locale::tournament::format(lang, tournament.format)];
        terms.extend(header::terms(lang, &tournament.game, &tournament.settings));
        let mut lines = vec![self.heading(), subtext(&terms.join(" · "))];
        match tournament.stage {
            Stage::SignUp => lines.extend(self.sign_up()),
            Stage::Running => {}
            Stage::Finished => lines.extend(self.verdict(|champion| self.name(champion))),
            Stage::Cancelled(Cancellation::Expired) => lines.push(t!(lang, "tournament-expired")),
            Stage::Cancelled(_) => lines.push(t!(lang, "tournament-cancelled")),
        }
        self.add_pairings(&mut lines);
        self.illustrated(&lines).with_buttons(self.buttons())
    }

    /// Announces the end. `notified` is the champion, if they like to be mentioned.
    pub fn last_word(&self, notified: Option<UserId>) -> Message {
        let mention = |id| self.tournament[id].user().map_or_else(|| self.name(id), text::mention);
        self.illustrated(&[vec![self.heading()], self.verdict(mention)].concat()).notifying(notified)
    }

    fn heading(&self) -> String {
        format!("### 🏆 {}", locale::tournament::title(self.lang, &self.tournament))
    }

    fn sign_up(&self) -> [String; 2] {
        let (tournament, lang) = (&self.tournament, self.lang);
        let (count, most) = (tournament.field().count(), tournament.format.most_entrants());
        let names = if count == 0 { t!(lang, "header-nobody") } else { self.names(tournament.field()) };
        let key = if tournament.starts.is_some() { "tournament-sign-up-timed" } else { "tournament-sign-up" };
        [
            t!(lang, key, host = text::name(lang, &tournament.host), when = self.closes.as_str()),
            t!(lang, "tournament-entrants", count = count, most = most, names = names),
        ]
    }

    fn verdict(&self, name: impl Fn(EntrantId) -> String) -> Vec<String> {
        let (tournament, lang) = (&self.tournament, self.lang);
        let Some(champion) = tournament.champion() else { return vec![t!(lang, "tournament-no-champion")] };
        let was_level = tournament.format == Format::RoundRobin
            && matches!(tournament.standings()[..], [first, second, ..] if first.half_points() == second.half_points());
        let mut lines = vec![t!(lang, "tournament-champion", name = name(champion))];
        lines.extend(was_level.then(|| subtext(&t!(lang, "tournament-tie-break"))));
        lines
    }

    /// What the picture does not say: the numbers of the running matches, and how results came about.
    fn add_pairings(&self, lines: &mut Vec<String>) {
        let (tournament, lang) = (&self.tournament, self.lang);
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

    fn buttons(&self) -> Vec<CreateButton> {
        let (id, lang) = (self.tournament.id, self.lang);
        let withdraw = step_button(id, "withdraw", t!(lang, "tournament-button-withdraw"));
        let rules = step_button(id, "rules", t!(lang, "tournament-button-rules"));
        match self.tournament.stage {
            Stage::SignUp => vec![
                step_button(id, "join", t!(lang, "tournament-button-join")).style(ButtonStyle::Primary),
                withdraw,
                step_button(id, "start", t!(lang, "button-start")).style(ButtonStyle::Success),
                rules,
            ],
            Stage::Running => vec![rules, withdraw],
            Stage::Finished => vec![rules],
            Stage::Cancelled(_) => Vec::new(),
        }
    }

    fn name(&self, entrant: EntrantId) -> String {
        escape(&clip(&locale::table::name(self.lang, &self.tournament[entrant].who), MAX_NAME))
    }

    fn names(&self, entrants: impl Iterator<Item = EntrantId>) -> String {
        entrants.map(|entrant| self.name(entrant)).collect::<Vec<_>>().join(", ")
    }
}
