//! Why orders are refused, and the words for it.

use crate::games::hockey::{Action, Figure, Hockey, Point, Refusal};
use crate::locale::text::clip;
use crate::locale::{Lang, Wording, t};
use crate::play::problem::{Escape, Explain};

/// How much of a wrong order is quoted back.
pub const QUOTE_LENGTH: usize = 60;

/// Why a text is no order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    UnknownWord(String),
    NoSuchPoint(String),
    NoSuchFigure,
    NeedsDistance,
    NeedsTarget,
    NoFaceoff,
    NeedsLineUp,
    LoneBracket,
    Negative,
    Unclear,
}

/// Why an order that could be read cannot be carried out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OrderError {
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
    /// A queued order no longer means what it did.
    Moved(Figure),
    /// Play stops before the player's next decision, or none of their figures is on the ice.
    NothingToPlan,
    /// Both readings of `e2` are legal.
    Ambiguous([Action; 2]),
}

/// One order among several, as it was typed.
#[derive(Debug)]
pub struct WrongOrder<E> {
    pub text: String,
    pub why: E,
}

/// An order in the queue that would not work beside the new ones.
#[derive(Debug)]
pub struct SpoiltOrder {
    pub figure: Figure,
    pub why: OrderError,
}

impl Explain for SpoiltOrder {
    fn words(&self, lang: Lang, escape: Escape) -> String {
        t!(lang, "hockey-order-spoils-queue", figure = self.figure, reason = self.why.words(lang, escape))
    }
}

impl Explain for Misread {
    fn words(&self, lang: Lang, escape: Escape) -> String {
        let quote = |word| escape(&clip(word, QUOTE_LENGTH));
        match self {
            Misread::UnknownWord(word) => t!(lang, "hockey-order-unknown-word", word = quote(word)),
            Misread::NoSuchPoint(word) => t!(lang, "hockey-order-no-such-point", word = quote(word)),
            Misread::NoSuchFigure => t!(lang, "hockey-order-no-such-figure"),
            Misread::NeedsDistance => t!(lang, "hockey-order-needs-distance"),
            Misread::NeedsTarget => t!(lang, "hockey-order-needs-target"),
            Misread::NoFaceoff => t!(lang, "hockey-order-no-faceoff"),
            Misread::NeedsLineUp => t!(lang, "hockey-order-place"),
            Misread::LoneBracket => t!(lang, "hockey-order-lone-bracket"),
            Misread::Negative => t!(lang, "hockey-order-negative"),
            Misread::Unclear => t!(lang, "hockey-order-unclear"),
        }
    }
}

impl Explain for OrderError {
    fn words(&self, lang: Lang, _: Escape) -> String {
        let about = |key, figure| t!(lang, key, figure);
        match *self {
            OrderError::Illegal(refusal) => Hockey::refusal(lang, &refusal),
            OrderError::NotInLine { figure, target } => {
                t!(lang, "hockey-order-not-in-line", figure, to = target)
            }
            OrderError::Screened(figure) => about("hockey-order-screened", figure),
            OrderError::Benched(figure) => about("hockey-order-benched", figure),
            OrderError::NotYours(figure) => about("hockey-order-not-yours", figure),
            OrderError::NoMoveLeft(figure) => about("hockey-order-no-move-left", figure),
            OrderError::Moved(figure) => about("hockey-order-moved", figure),
            OrderError::NobodyLeft => t!(lang, "hockey-order-nobody-left"),
            OrderError::NothingToPlan => t!(lang, "hockey-plan-nothing"),
            OrderError::Ambiguous(_) => t!(lang, "hockey-order-ambiguous"),
        }
    }
}

impl<E: Explain> Explain for WrongOrder<E> {
    fn words(&self, lang: Lang, escape: Escape) -> String {
        let order = escape(&clip(&self.text, QUOTE_LENGTH));
        t!(lang, "hockey-order-refused", order, reason = self.why.words(lang, escape))
    }
}
