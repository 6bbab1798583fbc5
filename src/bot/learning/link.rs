//! The address of a screen, as a `custom_id` spells it: `learn:<book>[:<game>:<index>[:<step>]]`.

use std::fmt;

use super::Step;

pub const PREFIX: &str = "learn";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Book {
    Guide,
    Tutorial,
}

impl Book {
    const fn id(self) -> &'static str {
        match self {
            Book::Guide => "guide",
            Book::Tutorial => "tutorial",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub book: Book,
    /// `None` asks which game.
    pub game: Option<String>,
    /// Of the page or the lesson.
    pub index: usize,
    pub step: Option<Step>,
}

impl Link {
    pub fn start(book: Book, game: Option<&str>) -> Link {
        Link { book, game: game.map(str::to_owned), index: 0, step: None }
    }

    pub fn to(book: Book, game: &str, index: usize) -> Link {
        Link { index, ..Link::start(book, Some(game)) }
    }

    pub fn parse(custom_id: &str) -> Option<Link> {
        let parts: Vec<&str> = custom_id.splitn(6, ':').collect();
        let [PREFIX, book, place @ ..] = &parts[..] else { return None };
        let book = [Book::Guide, Book::Tutorial].into_iter().find(|known| known.id() == *book)?;
        let (game, index, step) = match *place {
            [] => return Some(Link::start(book, None)),
            [game, index] => (game, index, None),
            [game, index, "open", menu] => (game, index, Some(Step::Open(menu.to_owned()))),
            [game, index, "play", action] => (game, index, Some(Step::Play(action.to_owned()))),
            _ => return None,
        };
        Some(Link { step, ..Link::to(book, game, index.parse().ok()?) })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}:{}", self.book.id())?;
        if let Some(game) = &self.game {
            write!(f, ":{game}:{}", self.index)?;
        }
        match &self.step {
            Some(Step::Open(menu)) => write!(f, ":open:{menu}"),
            Some(Step::Play(action)) => write!(f, ":play:{action}"),
            None => Ok(()),
        }
    }
}
