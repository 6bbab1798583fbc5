//! What happens in the computer's matches: how often goals fall, and how often each rule comes up.

use std::collections::BTreeMap;
use std::fmt;

use crate::ai::arena::{self, Contender, IllegalChoice};
use crate::games::hockey::{Disallowance, Event, Figure, Hockey, Rebound, Stoppage};
use crate::games::{Outcome, Side};

/// The report of [`arena::play`], followed by the census where a level plays itself.
pub fn play(
    start: &Hockey,
    pairing: [Contender<'_, Hockey>; 2],
    matches: u32,
    seed: u64,
) -> Result<String, IllegalChoice> {
    let mut census = Census::default();
    let report = arena::watch(start, pairing, matches, seed, &mut |event| census.count(event))?;
    Ok(match pairing {
        [Contender::Computer(one), Contender::Computer(other)] if one == other => {
            format!("{report}\n{census}")
        }
        _ => report.to_string(),
    })
}

/// Fed the events of whole matches, it displays as a few lines for the terminal.
#[derive(Debug, Default)]
struct Census {
    matches: u32,
    turns: u32,
    goals: u32,
    /// Matches by their result for the winner of the first face-off.
    opener_won: u32,
    opener_lost: u32,
    occurrences: BTreeMap<&'static str, u32>,
    /// In the match under way: who won its first face-off, and how the puck was last sent.
    opener: Option<Side>,
    last_sending: Option<Sending>,
}

#[derive(Clone, Copy, Debug)]
enum Sending {
    Shot,
    Poke,
    Slide,
}

impl Census {
    fn count(&mut self, event: Event) {
        match event {
            Event::Tossed { centre, .. } => self.opener = self.opener.or(Some(centre.side())),
            Event::Shot { .. } => self.last_sending = Some(Sending::Shot),
            Event::Poked { .. } => self.last_sending = Some(Sending::Poke),
            Event::Slid { .. } => self.last_sending = Some(Sending::Slide),
            Event::Goal { .. } => self.goals += 1,
            Event::TurnEnded { .. } => self.turns += 1,
            Event::MatchEnded { outcome } => {
                self.matches += 1;
                if let (Outcome::Won(winner), Some(opener)) = (outcome, self.opener.take()) {
                    *if winner == opener { &mut self.opener_won } else { &mut self.opener_lost } += 1;
                }
            }
            _ => {}
        }
        if let Some(rule) = self.rule_of(event) {
            *self.occurrences.entry(rule).or_default() += 1;
        }
    }

    fn rule_of(&self, event: Event) -> Option<&'static str> {
        let by_role = |figure: Figure, skater, goalie| if figure.is_goalie() { goalie } else { skater };
        Some(match event {
            Event::Tossed { .. } => "face-off",
            Event::Skated { carrying: true, .. } => "carry",
            Event::Checked { .. } => "check",
            Event::Fouled { figure, .. } => by_role(figure, "foul", "foul by a goalie"),
            Event::Returned { .. } => "return from the bench",
            Event::Passed { figure, .. } => by_role(figure, "pass", "pass by a goalie"),
            Event::Intercepted { .. } => "pass intercepted",
            Event::LetThrough { .. } => "pass let through",
            Event::Shot { on_goal: true, .. } => "shot on goal",
            Event::Shot { figure, .. } => by_role(figure, "shot elsewhere", "goalie clears"),
            Event::Poked { .. } => "poke",
            Event::Slid { .. } => "slide",
            Event::PickedUp { .. } => "pick-up",
            Event::Bounced { off: Rebound::Boards, .. } => "bounce off the boards",
            Event::Bounced { off: Rebound::Post, .. } => "bounce off a post",
            Event::Deflected { .. } => "goalie deflects",
            Event::Caught { .. } => "goalie catches",
            Event::Goal { side, by, .. } if by.side() != side => "goal, own",
            Event::Goal { .. } => match self.last_sending? {
                Sending::Shot => "goal by a shot",
                Sending::Poke => "goal by a poke",
                Sending::Slide => "goal by a slide",
            },
            Event::Disallowed { why: Disallowance::InCrease { .. }, .. } => "no goal: crease",
            Event::Disallowed { why: Disallowance::Pass, .. } => "no goal: pass",
            Event::Stopped { why: Stoppage::Frozen { .. }, .. } => "goalie freezes",
            Event::Stopped { why: Stoppage::Icing { .. }, .. } => "icing",
            Event::Stopped { why: Stoppage::TenTurns { .. }, .. } => "ten-turn rule",
            _ => return None,
        })
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Census { matches, turns, goals, opener_won, opener_lost, .. } = *self;
        match goals {
            0 => writeln!(f, "  no goal in {turns} team turns")?,
            _ => writeln!(f, "  {:.1} team turns a goal", f64::from(turns) / f64::from(goals))?,
        }
        let drawn = matches - opener_won - opener_lost;
        writeln!(f, "  the first face-off's winner: {opener_won} won, {drawn} drawn, {opener_lost} lost")?;
        write!(f, "  in 100 team turns:")?;
        for (rule, &count) in &self.occurrences {
            write!(f, "\n  {:7.2} {rule}", 100.0 * f64::from(count) / f64::from(turns.max(1)))?;
        }
        Ok(())
    }
}
