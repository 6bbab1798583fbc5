//! Short commentary: it follows the puck, and leaves the other figures' moves to the picture.

use crate::games::Side;
use crate::games::hockey::{Disallowance, Event, Figure, Point, Rebound, Stoppage};
use crate::locale::{Lang, t};

pub fn tell(lang: Lang, events: &[Event]) -> Vec<String> {
    let mut commentator = Commentator { lang, lines: Vec::new(), flight: None, quiet: None, turn_began: 0 };
    events.iter().for_each(|&event| commentator.hear(event));
    commentator.close_turn();
    commentator.lines
}

struct Commentator {
    lang: Lang,
    lines: Vec<String>,
    flight: Option<Flight>,
    /// The side that has moved away from the puck in this turn, and how many of its figures skated.
    quiet: Option<(Side, u8)>,
    /// How many lines there were before this turn.
    turn_began: usize,
}

/// A puck on its way, to be told in one sentence with what comes of it.
struct Flight {
    /// "Red 4 shoots".
    cause: String,
    at: Point,
    deflected: bool,
    /// Where it set out, and what it last came off: `straight`, `boards`, `post` or `goalie`.
    from: Point,
    way: &'static str,
}

impl Commentator {
    fn hear(&mut self, event: Event) {
        let lang = self.lang;
        match event {
            Event::Held { figure } => self.count_move(figure, 0),
            Event::Skated { figure, carrying: false, .. } => self.count_move(figure, 1),
            Event::Skated { figure, to, .. } => self.say(t!(lang, "hockey-event-carried", figure, to)),
            Event::Passed { figure, from, .. } => self.send(from, t!(lang, "hockey-sent-pass", figure)),
            Event::Shot { figure, from, .. } if figure.is_goalie() => {
                self.send(from, t!(lang, "hockey-sent-clearance", figure))
            }
            Event::Shot { figure, from, .. } => self.send(from, t!(lang, "hockey-sent-shot", figure)),
            Event::Poked { figure, carrier, from, .. } => {
                self.send(from, t!(lang, "hockey-sent-poke", figure, carrier))
            }
            Event::Slid { from, .. } => self.send(from, t!(lang, "hockey-sent-slide")),
            Event::Travelled { to, .. } => self.flight.iter_mut().for_each(|flight| flight.at = to),
            Event::Bounced { off, .. } => {
                let way = if off == Rebound::Post { "post" } else { "boards" };
                self.flight.iter_mut().for_each(|flight| flight.way = way);
            }
            Event::Deflected { .. } => {
                self.flight.iter_mut().for_each(|flight| (flight.deflected, flight.way) = (true, "goalie"));
            }
            Event::Caught { goalie, .. } => self.land(t!(lang, "hockey-fate-caught", figure = goalie)),
            Event::Intercepted { skater, .. } => {
                self.land(t!(lang, "hockey-fate-intercepted", figure = skater))
            }
            Event::Received { skater, passer, .. } => {
                self.flight = None;
                self.say(t!(lang, "hockey-event-received", passer, figure = skater));
            }
            Event::Goal { side, by, score, .. } => {
                let how = self.flight.take().map(|Flight { cause, from, way, .. }| {
                    let fate = t!(lang, "hockey-fate-goal", from, way, side = side.opponent());
                    t!(lang, "hockey-event-flight", cause, fate) + " "
                });
                let key = if by.side() == side { "hockey-event-goal" } else { "hockey-event-own-goal" };
                let goal = t!(lang, key, figure = by, red = score.red, blue = score.blue);
                self.say(how.unwrap_or_default() + &goal);
            }
            Event::Disallowed { why: Disallowance::InCrease { attacker }, .. } => {
                self.land(t!(lang, "hockey-fate-crease", figure = attacker))
            }
            Event::Disallowed { why: Disallowance::Pass, .. } => self.land(t!(lang, "hockey-fate-passed-in")),
            Event::LetThrough { skater, at } => {
                self.flight = None;
                self.send(at, t!(lang, "hockey-sent-through", figure = skater));
            }
            Event::TurnEnded { .. } => self.close_turn(),
            event => sentence(lang, event).into_iter().for_each(|line| self.say(line)),
        }
    }

    fn count_move(&mut self, figure: Figure, skated: u8) {
        self.quiet.get_or_insert((figure.side(), 0)).1 += skated;
    }

    fn send(&mut self, at: Point, cause: String) {
        self.let_rest();
        self.flight = Some(Flight { cause, at, deflected: false, from: at, way: "straight" });
    }

    fn land(&mut self, fate: String) {
        self.lines.push(match self.flight.take() {
            Some(Flight { cause, .. }) => t!(self.lang, "hockey-event-flight", cause, fate),
            None => t!(self.lang, "hockey-event-fate", fate),
        });
    }

    fn let_rest(&mut self) {
        if let Some(Flight { at, deflected, .. }) = self.flight {
            let key = if deflected { "hockey-fate-deflected" } else { "hockey-fate-rests" };
            self.land(t!(self.lang, key, at));
        }
    }

    fn say(&mut self, line: String) {
        self.let_rest();
        self.lines.push(line);
    }

    /// A turn in which nothing else happened is summed up.
    fn close_turn(&mut self) {
        self.let_rest();
        if let Some((side, skated)) = self.quiet.take().filter(|_| self.lines.len() == self.turn_began) {
            self.lines.push(t!(self.lang, "hockey-event-quiet", side, skated));
        }
        self.turn_began = self.lines.len();
    }
}

/// The sentence for an event that is told by itself.
fn sentence(lang: Lang, event: Event) -> Option<String> {
    Some(match event {
        Event::Placed { side } => t!(lang, "hockey-event-placed", side),
        Event::Tossed { centre, awarded: false } => t!(lang, "hockey-event-tossed", figure = centre),
        Event::Tossed { centre, awarded: true } => t!(lang, "hockey-event-awarded", figure = centre),
        Event::Checked { figure, opponent, to, .. } => t!(lang, "hockey-event-checked", figure, opponent, to),
        Event::Fouled { figure, opponent, .. } => t!(lang, "hockey-event-fouled", figure, opponent),
        Event::Benched { skater } => t!(lang, "hockey-event-benched", figure = skater),
        Event::Returned { skater, at } => t!(lang, "hockey-event-returned", figure = skater, at),
        Event::PickedUp { figure, .. } => t!(lang, "hockey-event-picked-up", figure),
        Event::Stopped { why: Stoppage::Frozen { goalie }, .. } => {
            t!(lang, "hockey-event-frozen", figure = goalie)
        }
        Event::Stopped { why: Stoppage::Icing { side }, .. } => t!(lang, "hockey-event-icing", side),
        Event::Stopped { why: Stoppage::TenTurns { side }, .. } => t!(lang, "hockey-event-ten-turns", side),
        Event::PeriodEnded { period } => t!(lang, "hockey-event-period-over", period),
        _ => return None,
    })
}
