//! An order as a player gives it, and the action that it means once its figure is due.

use crate::games::Game;
use crate::games::hockey::{Action, Direction, Figure, Hockey, Point, Refusal, TOP_SPEED};
use crate::locale::hockey::name;
use crate::locale::{Lang, Wording, t};
use crate::table::Order;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub figure: Figure,
    pub action: Action,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wishes {
    pub list: Vec<Wish>,
    /// Figures without an order hold.
    pub hold_the_rest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wish {
    /// `None` for the next figure to act.
    pub figure: Option<Figure>,
    pub deed: Deed,
    /// A queued reply, which lapses if its question never comes.
    pub lapses: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Exactly(Action),
    Aimed(Verb, Aim),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Skate,
    Poke,
    Check,
    Foul,
    Pass,
    Shoot,
    Hold,
    Keep,
    Take,
    Let,
    Freeze,
    Serve,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Way(Direction),
    Course(Direction, u8),
    Point(Point),
    /// `e2`: east 2, or that point.
    Either(Direction, u8, Point),
    Figure(Figure),
}

/// Why an order that could be read cannot be carried out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Snag {
    Illegal(Refusal),
    NotInLine {
        figure: Figure,
        target: Point,
    },
    /// A pass meant for another would reach this teammate first.
    Screened(Figure),
    Benched(Figure),
    NotYours(Figure),
    NoMoveLeft(Figure),
    NobodyLeft,
    /// Both readings of `e2` are legal.
    Ambiguous([Action; 2]),
}

impl Wishes {
    pub fn exactly(steps: &[Step]) -> Wishes {
        Wishes { list: steps.iter().map(|&step| step.into()).collect(), hold_the_rest: false }
    }

    pub fn queued(orders: &[Order]) -> Wishes {
        let wish = |order: &Order| {
            let step = Step { figure: order.seat.into(), action: order.action.parse().ok()? };
            Some(Wish { lapses: order.reply, ..step.into() })
        };
        Wishes { list: orders.iter().filter_map(wish).collect(), hold_the_rest: false }
    }
}

impl From<Step> for Wish {
    fn from(step: Step) -> Wish {
        Wish { figure: Some(step.figure), deed: Deed::Exactly(step.action), lapses: false }
    }
}

impl Verb {
    pub fn of(action: Action) -> Option<Verb> {
        Some(match action {
            Action::Skate(..) => Verb::Skate,
            Action::Poke | Action::SkateAndPoke(..) => Verb::Poke,
            Action::Check(..) => Verb::Check,
            Action::Foul(..) => Verb::Foul,
            Action::Pass(_) => Verb::Pass,
            Action::Shoot(_) => Verb::Shoot,
            Action::Hold => Verb::Hold,
            Action::Keep => Verb::Keep,
            Action::Take => Verb::Take,
            Action::Let => Verb::Let,
            Action::Freeze => Verb::Freeze,
            Action::Serve(_) => Verb::Serve,
            Action::Place(..) | Action::Toss(_) | Action::Horn => return None,
        })
    }

    fn along(self, dir: Direction, distance: u8) -> Action {
        match self {
            Verb::Poke => Action::SkateAndPoke(dir, distance),
            Verb::Check => Action::Check(dir, distance),
            Verb::Foul => Action::Foul(dir, distance),
            Verb::Pass => Action::Pass(dir),
            Verb::Shoot => Action::Shoot(dir),
            _ => Action::Skate(dir, distance),
        }
    }
}

impl Deed {
    pub fn verb(self) -> Option<Verb> {
        match self {
            Deed::Exactly(action) => Verb::of(action),
            Deed::Aimed(verb, _) => Some(verb),
        }
    }

    /// The legal action that this means for `figure`, whom `game` awaits.
    pub fn action(self, game: &Hockey, figure: Figure) -> Result<Action, Snag> {
        let (verb, aim) = match self {
            Deed::Exactly(action) => {
                return { *game }.apply(action, &mut |_| {}).map(|()| action).map_err(Snag::Illegal);
            }
            Deed::Aimed(verb, aim) => (verb, aim),
        };
        let from = game.point_of(figure).ok_or(Snag::Benched(figure))?;
        let aimed = |aim| Deed::Aimed(verb, aim).action(game, figure);
        match aim {
            Aim::Course(dir, distance) => Deed::Exactly(verb.along(dir, distance)).action(game, figure),
            Aim::Way(dir) => {
                // A check or a foul goes as far as the first figure in its way.
                let first = from.ray(dir).find(|&point| !game.is_free(point));
                aimed(Aim::Course(dir, first.map_or(1, |point| from.steps_to(point))))
            }
            Aim::Point(target) if target == from && verb == Verb::Skate => {
                Deed::Exactly(Action::Hold).action(game, figure)
            }
            Aim::Point(target) => {
                let (dir, distance) = from.line_to(target).ok_or(Snag::NotInLine { figure, target })?;
                aimed(Aim::Course(dir, distance))
            }
            Aim::Figure(other) => {
                let action = aimed(Aim::Point(game.point_of(other).ok_or(Snag::Benched(other))?))?;
                let Action::Pass(dir) = action else { return Ok(action) };
                let nearer = game.receiver(figure, dir).filter(|&receiver| receiver != other);
                nearer.map_or(Ok(action), |nearer| Err(Snag::Screened(nearer)))
            }
            Aim::Either(dir, distance, point) => {
                match (aimed(Aim::Course(dir, distance)), aimed(Aim::Point(point))) {
                    (Ok(one), Ok(other)) if one != other => Err(Snag::Ambiguous([one, other])),
                    (Ok(action), _) | (_, Ok(action)) => Ok(action),
                    (Err(as_course), Err(as_point)) => {
                        Err(if distance <= TOP_SPEED { as_course } else { as_point })
                    }
                }
            }
        }
    }
}

impl Snag {
    pub fn words(self, lang: Lang) -> String {
        let about = |key, figure| t!(lang, key, figure = name(lang, figure));
        match self {
            Snag::Illegal(refusal) => Hockey::refusal(lang, &refusal),
            Snag::NotInLine { figure, target } => {
                t!(lang, "hockey-order-not-in-line", figure = name(lang, figure), to = target.to_string())
            }
            Snag::Screened(figure) => about("hockey-order-screened", figure),
            Snag::Benched(figure) => about("hockey-order-benched", figure),
            Snag::NotYours(figure) => about("hockey-order-not-yours", figure),
            Snag::NoMoveLeft(figure) => about("hockey-order-no-move-left", figure),
            Snag::NobodyLeft => t!(lang, "hockey-order-nobody-left"),
            Snag::Ambiguous(_) => t!(lang, "hockey-order-ambiguous"),
        }
    }
}
