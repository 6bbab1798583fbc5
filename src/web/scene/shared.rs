//! The match as everyone sees it. It is made from a spectator's view and public events alone.

use serde::Serialize;

use super::game::Scenes;
use crate::games::{BySide, Side, with_game};
use crate::locale::text::plain;
use crate::locale::{self, t};
use crate::play::MatchContext;
use crate::table::{Countdown, PlayerId, Status};

const STORY_LINES: usize = 5;

pub struct Shared {
    pub context: MatchContext,
    pub json: String,
    link: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Match<'a, P> {
    title: String,
    link: &'a str,
    prompt: u32,
    is_over: bool,
    teams: BySide<Team>,
    standing: String,
    /// What is to be decided, or how it ended.
    headline: String,
    clock: Option<Clock>,
    period: Option<Clock>,
    story: Vec<String>,
    warning: Option<String>,
    notices: Vec<String>,
    position: P,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Team {
    name: String,
    players: Vec<Member>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Member {
    name: String,
    /// Empty if they hold all.
    seats: String,
    is_awaited: bool,
}

/// In milliseconds of match time.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Clock {
    Ends(i64),
    StandsAt(i64),
}

impl Shared {
    pub fn of(context: MatchContext, is_time_running: bool, link: String) -> Shared {
        let mut shared = Shared { context, json: String::new(), link };
        shared.json =
            with_game!(&shared.context.table.game, game => shared.at_present(game, is_time_running));
        shared
    }

    pub fn has_clocks(&self) -> bool {
        let table = &self.context.table;
        table.turn_clock().or(table.period_clock()).is_some()
    }

    fn at_present<G: Scenes>(&self, game: &G, is_time_running: bool) -> String {
        let MatchContext { ref table, lang, now, .. } = self.context;
        let events = G::recent(table).events(game);
        let mut shown = self.outline::<G>(&game.view(None), &events, events.len(), self.context.warns());
        let clock = |countdown: Countdown| match countdown
            .end()
            .filter(|_| is_time_running && countdown.is_running(now))
        {
            Some(end) => Clock::Ends(end.0),
            None => Clock::StandsAt(countdown.left(now).0),
        };
        shown.clock = table.turn_clock().map(clock);
        shown.period = table.period_clock().filter(|_| table.status == Status::Running).map(clock);
        let vacancy = table.roster.vacant_side().map(|side| t!(lang, "live-seat-open", side));
        let interruption =
            self.context.closing_words().or(vacancy).or(table.paused.then(|| t!(lang, "live-paused")));
        shown.headline = interruption.unwrap_or(shown.headline);
        shown.notices.extend(
            table.remarks().filter_map(|entry| locale::table::entry(lang, entry, |it| self.name(it))),
        );
        shown.notices.retain(|notice| *notice != shown.headline);
        shown.notices.extend((table.is_live() && table.is_blocked()).then(|| t!(lang, "live-blocked")));
        let is_held = table.turn_clock().is_some_and(|clock| clock.end().is_some() && !clock.is_running(now));
        shown.notices.extend(is_held.then(|| t!(lang, "live-resting")));
        if let Some(offer) = table.offer {
            shown.notices.push(t!(lang, "live-offer", proposal = offer.proposal, name = self.name(offer.by)));
        }
        serde_json::to_string(&shown).unwrap_or_default()
    }

    /// A step of the replay. The last `told` of its stage's events are its own.
    pub(super) fn at_a_step<G: Scenes>(&self, view: &G::View, events: &[G::Event], told: usize) -> String {
        serde_json::to_string(&self.outline::<G>(view, events, told, false)).unwrap_or_default()
    }

    fn outline<G: Scenes>(
        &self,
        view: &G::View,
        events: &[G::Event],
        told: usize,
        warns: bool,
    ) -> Match<'_, G::Position> {
        let MatchContext { ref table, lang, .. } = self.context;
        let mut story = G::commentary(lang, &events[events.len() - told..]);
        story.drain(..story.len().saturating_sub(STORY_LINES));
        let (position, warning) = G::position_of(view, events, warns, lang);
        Match {
            title: self.context.title(),
            link: &self.link,
            prompt: table.prompt,
            is_over: !table.status.is_open(),
            teams: BySide::from_fn(|side| self.team::<G>(side)),
            standing: G::standing(lang, view),
            headline: G::decision(view, lang),
            clock: None,
            period: None,
            story,
            warning,
            notices: Vec::new(),
            position,
        }
    }

    fn team<G: Scenes>(&self, side: Side) -> Team {
        let MatchContext { ref table, lang, .. } = self.context;
        let named = table.named_for(side);
        let deciders = table.deciders();
        let member = |&player: &PlayerId| {
            let seats = table.roster.seats_of(player).filter(|_| named.len() > 1);
            Member {
                name: self.name(player),
                seats: seats.map(|seat| G::seat_name(lang, seat)).collect::<Vec<_>>().join(", "),
                is_awaited: deciders.iter().any(|decider| decider.player == player),
            }
        };
        let side_name = locale::table::side(lang, side);
        let name =
            table.club(side).map_or(side_name.clone(), |club| format!("{} ({side_name})", plain(&club.name)));
        Team { name, players: named.iter().map(member).collect() }
    }

    fn name(&self, player: PlayerId) -> String {
        plain(&locale::table::name(self.context.lang, &self.context.table.roster[player].who))
    }
}
