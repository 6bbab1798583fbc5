//! Positions to teach with. The real rules check and play them, and the real renderer draws them.

use serde_json::Value;

use crate::bot::discord::Message;
use crate::bot::discord::markup::subtext;
use crate::bot::screens::GameScreens;
use crate::games::Game;
use crate::locale::Lang;
use crate::render::{Extras, Frame};

/// A position, and the public events that led to it.
pub struct Diagram<G: Game> {
    pub game: G,
    pub events: Vec<G::Event>,
}

pub struct Illustration {
    pub frame: Frame,
    pub alt_text: String,
    /// Lines that stand right above the picture.
    pub caption: Vec<String>,
}

impl<G: GameScreens> Diagram<G> {
    /// As a record begins.
    pub fn start(options: &Value, position: Option<&Value>) -> Option<Self> {
        Some(Diagram { game: G::start(options, position).ok()?, events: Vec::new() })
    }

    /// After actions separated by `; `.
    pub fn after(self, actions: &str) -> Option<Self> {
        actions.split("; ").try_fold(self, |diagram, action| diagram.play(action.parse().ok()?))
    }

    /// After an action and the standing answers to it, so that a pass is seen to arrive.
    pub fn play(mut self, action: G::Action) -> Option<Self> {
        self.game.apply(action, &mut |event| self.events.push(event)).ok()?;
        self.events.retain(|event| G::traits(event).audience.is_none());
        match self.game.standing_answer() {
            Some((_, answer)) => self.play(answer),
            None => Some(self),
        }
    }

    /// The same position, with no trail of how it came about.
    pub fn without_history(self) -> Self {
        Diagram { events: Vec::new(), ..self }
    }

    /// The board and its commentary. It shows either what has happened or what can be done, never both.
    pub fn board(&self, lang: Lang) -> Illustration {
        let view = self.game.view(None);
        let story = G::commentary(lang, &self.events).join(" ");
        let extras = Extras { hides_choices: !self.events.is_empty(), ..Extras::default() };
        Illustration {
            frame: G::board(&view, &self.events, &extras, lang),
            alt_text: G::alt_text(lang, &view),
            caption: (!story.is_empty()).then(|| subtext(&story)).into_iter().collect(),
        }
    }
}

impl Illustration {
    pub(super) fn under(self, lines: impl IntoIterator<Item = String>) -> Message {
        let lines: Vec<String> = lines.into_iter().chain(self.caption).collect();
        Message::text(lines.join("\n")).with_picture("diagram", &self.frame, self.alt_text)
    }
}
