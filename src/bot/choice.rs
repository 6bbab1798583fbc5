//! What a person can ask of a match, and how a `custom_id` spells it.
//!
//! Buttons outlive releases, so a spelling here never changes its meaning.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::ai::Level;
use crate::games::Side;
use crate::table::{MatchId, Proposal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Join(Side),
    Accept,
    Decline,
    Start,
    /// Opens the menu of computer players.
    Computers,
    AddComputer(Side, Level),
    RemoveComputer(Side),
    /// The level is that of a computer to take over.
    Leave(Option<Level>),
    Board,
    HowToPlay,
    TextView,
    Secret,
    Hint,
    TakeBack,
    More,
    Team,
    /// Its values say which seat goes to whom.
    Assign,
    Propose(Proposal),
    /// The `custom_id`'s number is the offer's.
    Answer {
        agrees: bool,
    },
    Resume,
    Claim,
    AskToResign,
    Resign,
    Rematch,
    Log,
    Export,
    Replay,
    /// An action as records spell it. Never a secret one: `custom_id`s name a card by its slot.
    Act(String),
    /// For the game's own controls to interpret.
    Game(String),
    /// A move as it was typed. No button has this.
    Typed(String),
}

const PLAIN: [(&str, Choice); 27] = [
    ("accept", Choice::Accept),
    ("decline", Choice::Decline),
    ("start", Choice::Start),
    ("computers", Choice::Computers),
    ("leave", Choice::Leave(None)),
    ("board", Choice::Board),
    ("how", Choice::HowToPlay),
    ("text", Choice::TextView),
    ("secret", Choice::Secret),
    ("hint", Choice::Hint),
    ("back", Choice::TakeBack),
    ("more", Choice::More),
    ("team", Choice::Team),
    ("assign", Choice::Assign),
    ("draw", Choice::Propose(Proposal::Draw)),
    ("undo", Choice::Propose(Proposal::Undo)),
    ("pause", Choice::Propose(Proposal::Pause)),
    ("agree", Choice::Answer { agrees: true }),
    ("refuse", Choice::Answer { agrees: false }),
    ("resume", Choice::Resume),
    ("claim", Choice::Claim),
    ("resign?", Choice::AskToResign),
    ("resign", Choice::Resign),
    ("rematch", Choice::Rematch),
    ("log", Choice::Log),
    ("export", Choice::Export),
    ("replay", Choice::Replay),
];

impl Choice {
    pub fn parse(text: &str) -> Option<Choice> {
        let Some((verb, rest)) = text.split_once(':') else {
            return PLAIN.into_iter().find(|(spelling, _)| *spelling == text).map(|(_, choice)| choice);
        };
        let level = |text| Level::from_str(text, false).ok();
        Some(match verb {
            "a" => Choice::Act(rest.to_owned()),
            "g" => Choice::Game(rest.to_owned()),
            "join" => Choice::Join(rest.parse().ok()?),
            "leave" => Choice::Leave(Some(level(rest)?)),
            "remove" => Choice::RemoveComputer(rest.parse().ok()?),
            "add" => {
                let (side, strength) = rest.split_once(':')?;
                Choice::AddComputer(side.parse().ok()?, level(strength)?)
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Choice::Act(action) => write!(f, "a:{action}"),
            Choice::Game(choice) => write!(f, "g:{choice}"),
            Choice::Join(side) => write!(f, "join:{side}"),
            Choice::Leave(Some(level)) => write!(f, "leave:{}", level.id()),
            Choice::RemoveComputer(side) => write!(f, "remove:{side}"),
            Choice::AddComputer(side, level) => write!(f, "add:{side}:{}", level.id()),
            plain => f.write_str(
                PLAIN.iter().find(|(_, choice)| choice == plain).map_or("", |(spelling, _)| spelling),
            ),
        }
    }
}

/// `m:<match>:<prompt>:<choice>`. The seat is never in it: that comes from who clicked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchButton {
    pub id: MatchId,
    pub prompt: u32,
    pub choice: Choice,
}

impl MatchButton {
    pub const PREFIX: &str = "m";

    /// Reads what follows the prefix and its colon.
    pub fn parse(text: &str) -> Option<MatchButton> {
        let mut parts = text.splitn(3, ':');
        let (id, prompt) = (MatchId(parts.next()?.parse().ok()?), parts.next()?.parse().ok()?);
        Some(MatchButton { id, prompt, choice: Choice::parse(parts.next()?)? })
    }
}

impl fmt::Display for MatchButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}:{}", MatchButton::PREFIX, self.id, self.prompt, self.choice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn posted_buttons_keep_their_meaning() {
        let compound = [
            ("a:move c4", Choice::Act("move c4".into())),
            ("g:card:2", Choice::Game("card:2".into())),
            ("join:blue", Choice::Join(Side::Blue)),
            ("leave:hard", Choice::Leave(Some(Level::Hard))),
            ("remove:red", Choice::RemoveComputer(Side::Red)),
            ("add:red:easy", Choice::AddComputer(Side::Red, Level::Easy)),
        ];
        for (spelling, choice) in PLAIN.into_iter().chain(compound) {
            let button = MatchButton { id: MatchId(12), prompt: 7, choice };
            assert_eq!(button.to_string(), format!("m:12:7:{spelling}"));
            assert_eq!(MatchButton::parse(&format!("12:7:{spelling}")), Some(button));
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::seeded::cases(5000))]

        #[test]
        fn any_custom_id_is_refused_or_means_what_it_would_be_written_as(
            id in "([0-9]{1,22}|\\PC{0,2}):([0-9]{1,11}|-1):(a|g|join|leave|add|remove|hint|\\PC{0,3})(:(red|easy|\\PC{0,4})){0,3}"
        ) {
            if let Some(button) = MatchButton::parse(&id) {
                assert_eq!(MatchButton::parse(&button.to_string()[2..]), Some(button));
            }
        }
    }
}
