//! Something to tap on the page.

use serde::Serialize;

use crate::play::Style;
use crate::web::protocol::Tap;

#[derive(Clone, Serialize)]
pub struct Control {
    pub tap: Tap,
    pub label: String,
    pub style: Style,
    /// How its points are marked. Without points, it is a button beside the board.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub mark: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub points: Vec<String>,
    /// The label of a button that lists it with others of its kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub menu: Option<String>,
    /// Its label must be read before it is played, even if its point has no other control.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub asks: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forecast: Vec<Trail>,
}

/// One straight move of a figure, a piece or the puck.
#[derive(Clone, Serialize)]
pub struct Trail {
    pub of: String,
    pub from: String,
    pub to: String,
    /// The puck goes with him.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub carries: bool,
}

impl Control {
    pub fn new(tap: Tap, label: String, style: Style) -> Control {
        Control {
            tap,
            label,
            style,
            mark: "",
            points: Vec::new(),
            menu: None,
            asks: false,
            forecast: Vec::new(),
        }
    }
}

impl Trail {
    pub fn new<P: ToString>(of: impl ToString, from: P, to: P) -> Trail {
        Trail { of: of.to_string(), from: from.to_string(), to: to.to_string(), carries: false }
    }
}
