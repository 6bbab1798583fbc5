//! What an action will bring about, found by trying it, and a control's words for that.

use crate::games::hockey::{Action, Direction, Disallowance, Event, Figure, Hockey, Phase, Point, Stoppage};
use crate::games::{Game, Side};
use crate::locale::hockey::{is_interception, name};
use crate::locale::{Lang, t};

#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub action: Action,
    side: Side,
    /// Where the figure's skate ends.
    pub to: Option<Point>,
    /// Whom he passes to, checks or fouls.
    pub other: Option<Figure>,
    pub picks_up: bool,
    /// He ends in the opponents' crease, where he would spoil a goal.
    trespasses: bool,
    pub fate: Option<Fate>,
}

/// What becomes of a puck that is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Goal,
    OwnGoal,
    InCrease,
    PassedIn,
    Icing,
    Caught(Figure),
    Reaches(Figure),
    Interceptable(Figure),
    Deflected(Point),
    Rests(Point),
}

impl Forecast {
    /// One for each legal action of the awaited figure.
    pub fn all(game: &Hockey) -> Vec<Forecast> {
        let mut all = Vec::new();
        if let Some(actor) = game.decider() {
            game.each_action(|action| all.push(Forecast::of(game, actor, action)));
        }
        all
    }

    fn of(game: &Hockey, actor: Figure, action: Action) -> Forecast {
        let mut after = *game;
        let mut events = Vec::new();
        // A refusal tells nothing, and so forecasts nothing.
        after.apply(action, &mut |event| events.push(event)).ok();
        let mut forecast = Forecast {
            action,
            side: actor.side(),
            to: None,
            other: None,
            picks_up: false,
            trespasses: false,
            fate: None,
        };
        let mut deflected = false;
        // The other side's slide, after the turn's end, is not this action's doing.
        for event in events.into_iter().take_while(|event| !matches!(event, Event::TurnEnded { .. })) {
            match event {
                Event::Skated { to, .. } => forecast.to = Some(to),
                Event::Checked { opponent, .. } | Event::Fouled { opponent, .. } => {
                    forecast.other = Some(opponent)
                }
                Event::Passed { dir, .. } => forecast.other = game.receiver(actor, dir),
                Event::PickedUp { figure, .. } => forecast.picks_up |= figure == actor,
                Event::Travelled { to, .. } if deflected => forecast.fate = Some(Fate::Deflected(to)),
                Event::Travelled { to, .. } => forecast.fate = Some(Fate::Rests(to)),
                // By one's own goalie, it is no save to be proud of.
                Event::Deflected { goalie, at } if goalie.side() != actor.side() => {
                    (deflected, forecast.fate) = (true, Some(Fate::Deflected(at)))
                }
                Event::Caught { goalie, .. } => forecast.fate = Some(Fate::Caught(goalie)),
                Event::Goal { side, .. } if side == actor.side() => forecast.fate = Some(Fate::Goal),
                Event::Goal { .. } => forecast.fate = Some(Fate::OwnGoal),
                Event::Disallowed { why: Disallowance::Pass, .. } => forecast.fate = Some(Fate::PassedIn),
                Event::Disallowed { .. } => forecast.fate = Some(Fate::InCrease),
                Event::Stopped { why: Stoppage::Icing { .. }, .. } => forecast.fate = Some(Fate::Icing),
                _ => {}
            }
        }
        if let Phase::Touch { skater, .. } = after.phase() {
            let fate = if is_interception(&after) { Fate::Interceptable } else { Fate::Reaches };
            let goes_in = skater.side() == actor.side() && after.scores_if_let_through();
            forecast.fate = Some(if goes_in { Fate::Goal } else { fate(skater) });
        }
        forecast.trespasses = forecast.to.and_then(Point::crease) == Some(actor.side().opponent());
        forecast
    }

    /// A skate of which there is nothing more to say.
    pub fn is_plain_skate(&self) -> bool {
        matches!(self.action, Action::Skate(..)) && !self.picks_up && !self.trespasses
    }

    pub fn is_good_news(&self) -> bool {
        self.picks_up || self.fate == Some(Fate::Goal)
    }

    /// Lower is better. It goes by what the label says, and so gives away no more than that.
    pub fn rank_as_a_shot(&self) -> (u8, i8) {
        let from_their_goal = |at: Point| at.depth(self.side.opponent());
        match self.fate {
            Some(Fate::Goal) => (0, 0),
            Some(Fate::Deflected(at)) => (1, from_their_goal(at)),
            Some(Fate::Rests(at)) => (2, from_their_goal(at)),
            Some(Fate::OwnGoal) => (4, 0),
            _ => (3, 0),
        }
    }

    /// The direction that the action names.
    pub fn heading(&self) -> Option<Direction> {
        match self.action {
            Action::Pass(dir) | Action::Shoot(dir) => Some(dir),
            action => action.skating().map(|(dir, _)| dir),
        }
    }

    /// The direction is left to the control's arrow.
    pub fn label(&self, lang: Lang, game: &Hockey) -> String {
        let other = self.other.map(|other| name(lang, other)).unwrap_or_default();
        let to = self.to.map(|to| to.to_string()).unwrap_or_default();
        let what = match self.action {
            Action::Skate(_, distance) => t!(lang, "hockey-pad-skate", distance, to),
            Action::SkateAndPoke(_, distance) => {
                t!(lang, "hockey-pad-skate-and-poke", distance, to)
            }
            Action::Poke => t!(lang, "hockey-pad-poke"),
            Action::Check(dir, _) => {
                let behind = self.to.and_then(|to| to.step(dir)).map(|to| to.to_string()).unwrap_or_default();
                t!(lang, "hockey-pad-check", opponent = other, to = behind)
            }
            Action::Foul(..) => t!(lang, "hockey-pad-foul", opponent = other),
            Action::Pass(_) => match self.other.and_then(Figure::number) {
                Some(number) => t!(lang, "hockey-pad-pass", number),
                None => t!(lang, "hockey-pad-pass-to-goalie"),
            },
            Action::Shoot(_) => t!(lang, "hockey-pad-shoot"),
            Action::Keep => t!(lang, "hockey-pad-keep"),
            Action::Take if is_interception(game) => t!(lang, "hockey-pad-intercept"),
            Action::Take => t!(lang, "hockey-pad-take"),
            Action::Let => t!(lang, "hockey-pad-let"),
            Action::Freeze => t!(lang, "hockey-pad-freeze"),
            Action::Serve(skater) => name(lang, skater),
            Action::Hold => t!(lang, "hockey-pad-hold"),
            Action::Place(..) | Action::Toss(_) | Action::Horn => self.action.to_string(),
        };
        self.with_result(lang, what)
    }

    /// Adds what will come of it to the words for `what` he does.
    pub fn with_result(&self, lang: Lang, what: String) -> String {
        match self.result(lang) {
            Some(result) => t!(lang, "hockey-pad-with-result", what, result),
            None => what,
        }
    }

    fn result(&self, lang: Lang) -> Option<String> {
        Some(match self.fate {
            None if self.picks_up => t!(lang, "hockey-will-pick-up"),
            None if self.trespasses => t!(lang, "hockey-will-trespass"),
            None => return None,
            // A pass that arrives has been described already.
            Some(Fate::Reaches(figure) | Fate::Caught(figure)) if self.other == Some(figure) => return None,
            Some(Fate::Reaches(figure)) => t!(lang, "hockey-will-reach", figure),
            Some(Fate::Interceptable(figure)) => {
                t!(lang, "hockey-will-be-intercepted", figure)
            }
            Some(Fate::Caught(_)) => t!(lang, "hockey-will-be-caught"),
            Some(Fate::Goal) => t!(lang, "hockey-will-score"),
            Some(Fate::OwnGoal) => t!(lang, "hockey-will-score-own-goal"),
            Some(Fate::InCrease) => t!(lang, "hockey-will-be-disallowed"),
            Some(Fate::PassedIn) => t!(lang, "hockey-will-be-passed-in"),
            Some(Fate::Icing) => t!(lang, "hockey-will-be-icing"),
            Some(Fate::Deflected(to)) => t!(lang, "hockey-will-be-saved", to),
            Some(Fate::Rests(to)) => t!(lang, "hockey-will-rest", to),
        })
    }
}
