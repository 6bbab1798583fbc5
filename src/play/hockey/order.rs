//! An order as a player gives it, and the action that it means once its figure is due.

use super::errors::OrderError;
use crate::games::Game;
use crate::games::hockey::{Action, Direction, Figure, Hockey, Point, TOP_SPEED};
use crate::play::request::hockey::FigureAction;
use crate::table::Order;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TypedOrders {
    pub list: Vec<TypedOrder>,
    /// Figures without an order hold.
    pub hold_the_rest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypedOrder {
    /// `None` for the next figure to act.
    pub figure: Option<Figure>,
    pub instruction: Instruction,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Going on to it implies taking a pass, or keeping the puck.
    New,
    Queued,
    /// It lapses if its question never comes.
    QueuedReply,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instruction {
    Exactly(Action),
    Aimed(Verb, Aim),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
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

/// Where an order says to go, or to send the puck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Way(Direction),
    Course(Direction, u8),
    Point(Point),
    /// `e2`: east 2, or that point.
    Either(Direction, u8, Point),
    Figure(Figure),
}

impl TypedOrders {
    pub fn exactly(steps: &[FigureAction]) -> TypedOrders {
        TypedOrders { list: steps.iter().map(|&step| step.into()).collect(), hold_the_rest: false }
    }
}

impl TypedOrder {
    pub fn queued(order: &Order) -> Option<TypedOrder> {
        let step = FigureAction { figure: order.seat.into(), action: order.action.parse().ok()? };
        let source = if order.reply { Source::QueuedReply } else { Source::Queued };
        Some(TypedOrder { source, ..step.into() })
    }

    pub fn lapses(&self) -> bool {
        self.source == Source::QueuedReply
    }
}

impl From<FigureAction> for TypedOrder {
    fn from(step: FigureAction) -> TypedOrder {
        TypedOrder {
            figure: Some(step.figure),
            instruction: Instruction::Exactly(step.action),
            source: Source::New,
        }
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

impl Instruction {
    pub fn verb(self) -> Option<Verb> {
        match self {
            Instruction::Exactly(action) => Verb::of(action),
            Instruction::Aimed(verb, _) => Some(verb),
        }
    }

    /// The legal action that this means for `figure`, whom `game` awaits.
    pub fn action(self, game: &Hockey, figure: Figure) -> Result<Action, OrderError> {
        let (verb, aim) = match self {
            Instruction::Exactly(action) => {
                return { *game }.apply(action, &mut |_| {}).map(|()| action).map_err(OrderError::Illegal);
            }
            Instruction::Aimed(verb, aim) => (verb, aim),
        };
        let from = game.point_of(figure).ok_or(OrderError::Benched(figure))?;
        let aimed = |aim| Instruction::Aimed(verb, aim).action(game, figure);
        match aim {
            Aim::Course(dir, distance) => {
                Instruction::Exactly(verb.along(dir, distance)).action(game, figure)
            }
            Aim::Way(dir) => {
                // A check or a foul goes as far as the first figure in its way.
                let first = from.ray(dir).find(|&point| !game.is_free(point));
                aimed(Aim::Course(dir, first.map_or(1, |point| from.steps_to(point))))
            }
            Aim::Point(target) if target == from && verb == Verb::Skate => {
                Instruction::Exactly(Action::Hold).action(game, figure)
            }
            Aim::Point(target) => {
                let (dir, distance) = from.line_to(target).ok_or(OrderError::NotInLine { figure, target })?;
                aimed(Aim::Course(dir, distance))
            }
            Aim::Figure(other) => {
                let action = aimed(Aim::Point(game.point_of(other).ok_or(OrderError::Benched(other))?))?;
                let Action::Pass(dir) = action else { return Ok(action) };
                let nearer = game.receiver(figure, dir).filter(|&receiver| receiver != other);
                nearer.map_or(Ok(action), |nearer| Err(OrderError::Screened(nearer)))
            }
            Aim::Either(dir, distance, point) => {
                match (aimed(Aim::Course(dir, distance)), aimed(Aim::Point(point))) {
                    (Ok(one), Ok(other)) if one != other => Err(OrderError::Ambiguous([one, other])),
                    (Ok(action), _) | (_, Ok(action)) => Ok(action),
                    (Err(as_course), Err(as_point)) => {
                        Err(if distance <= TOP_SPEED { as_course } else { as_point })
                    }
                }
            }
        }
    }
}
