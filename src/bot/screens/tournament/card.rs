//! A tournament's messages: the card that is first its sign-up and then its standings, and its last word.

use super::picture;
use crate::bot::discord::custom_id::TournamentButton;
use crate::bot::discord::markup::{self, escape, subtext};
use crate::bot::discord::{Button, ButtonStyle, CustomId, MAX_CONTENT, Message, button};
use crate::bot::screens::header;
use crate::locale::text::{clip, last_lines, length};
use crate::locale::{self, Lang, t};
use crate::referee::MatchClock;
use crate::table::tournament::{EntrantId, Format, Pairing, Seeding, Terms, Tournament, TournamentStatus};
use crate::table::{Cancellation, UserId, WallTime};

const MAX_NAME: usize = 24;
/// With their markup escaped, this many fit a message.
const NAMES_ON_A_PAGE: usize = 32;
/// Of the running matches, of the results, and of those who are out. With more, a card fills a phone's screen.
const LINES_SHOWN: usize = 6;

pub struct TournamentCard {
    pub tournament: Tournament,
    lang: Lang,
    /// When the sign-up closes, as Discord's markup.
    closes: String,
    /// Of the entrants or the standings, on a card that only one person sees.
    page: Option<usize>,
}

impl TournamentCard {
    pub fn new(tournament: Tournament, lang: Lang, clock: &MatchClock) -> TournamentCard {
        let closes = tournament.deadline().map(|at| markup::relative_time(WallTime(clock.unix_millis(at))));
        TournamentCard { tournament, lang, closes: closes.unwrap_or_default(), page: None }
    }

    /// The card as one person pages through it. Without a `page`, it opens where they are.
    pub fn for_reader(self, reader: UserId, page: Option<usize>) -> TournamentCard {
        let own = || picture::page_of(&self.tournament, self.tournament.find(reader));
        let page = page.or(self.has_standings().then(own)).unwrap_or(0).min(self.page_count() - 1);
        TournamentCard { page: Some(page), ..self }
    }

    /// Draws, so keep it off the async threads.
    pub fn message(&self) -> Message {
        let tournament = &self.tournament;
        let lang = self.lang;
        let mut terms = vec![locale::tournament::format(lang, tournament.format)];
        terms.extend(self.terms());
        terms.extend(header::terms(lang, &tournament.game, &tournament.settings));
        let mut lines = vec![self.heading(), subtext(&terms.join(" · "))];
        match tournament.status {
            TournamentStatus::SignUp => lines.extend(self.sign_up()),
            TournamentStatus::Running => lines.extend(self.progress()),
            TournamentStatus::Finished => lines.extend(self.champion(|champion| self.name(champion))),
            TournamentStatus::Cancelled(Cancellation::Expired) => lines.push(t!(lang, "tournament-expired")),
            TournamentStatus::Cancelled(_) => lines.push(t!(lang, "tournament-cancelled")),
        }
        self.add_pairings(&mut lines);
        self.illustrated(&lines).with_buttons(self.page_buttons()).with_buttons(self.buttons())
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

    fn terms(&self) -> impl Iterator<Item = String> {
        let Terms { seeding, rounds, round_time, is_for_clubs, .. } = self.tournament.terms;
        let lang = self.lang;
        let terms = [
            is_for_clubs.then(|| t!(lang, "tournament-for-clubs")),
            rounds.map(|count| t!(lang, "tournament-rounds", count)),
            round_time.map(|time| t!(lang, "tournament-round-time", time = locale::table::span(lang, time))),
            (seeding == Seeding::Rating).then(|| t!(lang, "tournament-seeded")),
        ];
        terms.into_iter().flatten()
    }

    fn sign_up(&self) -> Vec<String> {
        let tournament = &self.tournament;
        let lang = self.lang;
        let field: Vec<EntrantId> = tournament.field().collect();
        let skipped = self.page.unwrap_or(0) * NAMES_ON_A_PAGE;
        let names = match &field[skipped.min(field.len())..] {
            [] => t!(lang, "header-nobody"),
            rest => self.names(rest, NAMES_ON_A_PAGE),
        };
        let key = if tournament.starts.is_some() { "tournament-sign-up-timed" } else { "tournament-sign-up" };
        let mut lines =
            vec![t!(lang, key, host = markup::name(lang, &tournament.host), when = self.closes.as_str())];
        lines.extend(tournament.terms.is_for_clubs.then(|| t!(lang, "tournament-sign-up-clubs")));
        lines.push(t!(
            lang,
            "tournament-entrants",
            count = field.len(),
            most = tournament.format.most_entrants(),
            names
        ));
        lines.extend(self.cautions().map(|key| subtext(&t!(lang, key))));
        lines
    }

    /// Of terms that are allowed, but seldom meant.
    fn cautions(&self) -> impl Iterator<Item = &'static str> {
        let Tournament { terms, settings, .. } = &self.tournament;
        let entrants = self.tournament.field().count();
        let first_wait =
            if terms.is_for_clubs { Some(settings.usual_gathering_time()) } else { settings.turn_time };
        let overlaps = terms.round_time.is_some_and(|round| Some(round) <= first_wait);
        let repeats =
            entrants > 1 && terms.rounds.is_some_and(|rounds| rounds >= entrants.next_multiple_of(2));
        [overlaps.then_some("tournament-caution-overlap"), repeats.then_some("tournament-caution-repeats")]
            .into_iter()
            .flatten()
    }

    /// Which round it has got to, where that means something.
    fn progress(&self) -> Option<String> {
        let tournament = &self.tournament;
        let rounds = tournament.round_count();
        match tournament.next_date() {
            Some((round, date)) => Some(t!(
                self.lang,
                "tournament-next-round",
                round = round + 1,
                rounds,
                date = markup::date_and_time(date)
            )),
            None => (tournament.format == Format::Swiss)
                .then(|| t!(self.lang, "tournament-round-of", round = tournament.rounds.len(), rounds)),
        }
    }

    fn champion(&self, name: impl Fn(EntrantId) -> String) -> Vec<String> {
        let tournament = &self.tournament;
        let lang = self.lang;
        let Some(champion) = tournament.champion() else { return vec![t!(lang, "tournament-no-champion")] };
        let was_level = tournament.format != Format::Knockout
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
        let mut playing = list(|it| it.live.is_some());
        if playing.len() > LINES_SHOWN + 1 {
            let count = playing.drain(LINES_SHOWN..).count();
            playing.push(format!("- {}", t!(lang, "tournament-more-matches", count)));
        }
        let results = list(|it| it.decision.is_some() && !it.entrants.contains(&None));
        let latest = &results[results.len().saturating_sub(LINES_SHOWN)..];
        let dropouts: Vec<EntrantId> = tournament.dropouts().collect();
        let out = subtext(&t!(lang, "tournament-out", names = self.names(&dropouts, LINES_SHOWN)));
        for (heading, items) in
            [(t!(lang, "tournament-playing"), &playing[..]), (t!(lang, "tournament-results"), latest)]
        {
            let used = length(&lines.join("\n")) + length(&heading) + length(&out) + 2;
            let items = last_lines(items, MAX_CONTENT.saturating_sub(used));
            if !items.is_empty() {
                lines.push(heading);
                lines.extend_from_slice(items);
            }
        }
        lines.extend((!dropouts.is_empty()).then_some(out));
    }

    fn has_standings(&self) -> bool {
        !self.tournament.rounds.is_empty()
    }

    fn page_count(&self) -> usize {
        if self.has_standings() {
            picture::page_count(&self.tournament)
        } else {
            self.tournament.field().count().div_ceil(NAMES_ON_A_PAGE).max(1)
        }
    }

    fn illustrated(&self, lines: &[String]) -> Message {
        let message = Message::text(lines.join("\n"));
        if !self.has_standings() {
            return message;
        }
        let page = self.page.unwrap_or_else(|| picture::page_of(&self.tournament, None));
        let (frame, alt_text) = picture::standings(&self.tournament, page, self.lang);
        message.with_picture("standings", &frame, alt_text)
    }

    fn page_buttons(&self) -> Vec<Button> {
        let pages = self.page_count();
        let to = |page, label: String| button(CustomId::Standings { id: self.tournament.id, page }, label);
        match self.page {
            _ if pages == 1 => Vec::new(),
            None if self.has_standings() => vec![to(None, t!(self.lang, "tournament-button-find-me"))],
            None => vec![to(Some(1), t!(self.lang, "tournament-button-more-entrants"))],
            Some(page) => {
                let earlier = page.checked_sub(1).map(|page| to(Some(page), "◀".to_owned()));
                let here = to(None, t!(self.lang, "leaderboard-page", page = page + 1, pages)).disabled(true);
                let later = (page + 1 < pages).then(|| to(Some(page + 1), "▶".to_owned()));
                [earlier, Some(here), later].into_iter().flatten().collect()
            }
        }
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
            TournamentStatus::Running => {
                let fixtures = CustomId::Fixtures { id: Some(self.tournament.id), skipped: 0 };
                vec![button(fixtures, t!(self.lang, "tournament-button-fixtures")), rules, withdraw]
            }
            TournamentStatus::Finished => vec![rules],
            TournamentStatus::Cancelled(_) => Vec::new(),
        }
    }

    fn name(&self, entrant: EntrantId) -> String {
        escape(&clip(&locale::tournament::name(self.lang, &self.tournament[entrant].who), MAX_NAME))
    }

    fn names(&self, entrants: &[EntrantId], most: usize) -> String {
        let names =
            entrants.iter().take(most).map(|&entrant| self.name(entrant)).collect::<Vec<_>>().join(", ");
        match entrants.len().saturating_sub(most) {
            0 => names,
            count => t!(self.lang, "tournament-and-more", names, count),
        }
    }
}
