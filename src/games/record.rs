//! Records: the public file format of a match, and replaying one.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::capella::Capella;
use super::{AnyGame, Game, Illegal, SetupError, with_game};

/// Some 500,000 actions; a long match has a few thousand.
pub const MAX_RECORD_BYTES: u64 = 8 << 20;
/// For each key but `actions`. A position takes under 1 KiB, and parsed JSON up to 100 times its length.
const MAX_SETUP_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    format: Value,
    game: String,
    #[serde(default)]
    options: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Value>,
    pub actions: Vec<String>,
}

/// A record's other keys, still as text, so that they can be measured before they take any memory.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Setup<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    game: Option<&'a RawValue>,
    options: Option<&'a RawValue>,
    start: Option<&'a RawValue>,
}

impl Setup<'_> {
    fn check_sizes(self) -> Result<(), RecordError> {
        let Setup { format, game, options, start } = self;
        for (key, text) in [("format", format), ("game", game), ("options", options), ("start", start)] {
            if text.is_some_and(|text| text.get().len() > MAX_SETUP_BYTES) {
                return Err(RecordError::TooLarge(key));
            }
        }
        Ok(())
    }
}

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("not a record: {0}")]
    Json(#[from] serde_json::Error),
    #[error("not a record: it must be a JSON object")]
    NotAnObject,
    #[error("its `{0}` is larger than the limit of {limit} KiB", limit = MAX_SETUP_BYTES >> 10)]
    TooLarge(&'static str),
    #[error("the record has format {0}, and this release reads formats 1 and 2")]
    Format(Value),
    #[error("unknown game {0:?}: the games are {names}", names = game_names())]
    Game(String),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("illegal action {index}")]
    Illegal { index: usize, illegal: Box<Illegal> },
}

fn game_names() -> String {
    AnyGame::all().map(|game| game.name()).collect::<Vec<_>>().join(" and ")
}

impl Record {
    /// The record of a match of `game` that began in the initial position. It has format 1 wherever it can,
    /// so that an older reader refuses only what it would misread.
    pub fn new(game: &AnyGame, actions: Vec<String>) -> Record {
        let mut record = Record {
            format: 1.into(),
            game: game.name().into(),
            options: game.options(),
            start: None,
            actions,
        };
        if !record.unknown_options().is_empty() || record.has_own_map() {
            record.format = 2.into();
        }
        record
    }

    pub fn parse(json: &str) -> Result<Record, RecordError> {
        // serde would also read a struct from an array.
        if json.trim_start().starts_with('[') {
            return Err(RecordError::NotAnObject);
        }
        serde_json::from_str::<Setup<'_>>(json)?.check_sizes()?;
        let record: Record = serde_json::from_str(json)?;
        if record.format != 1 && record.format != 2 {
            return Err(RecordError::Format(record.format));
        }
        Ok(record)
    }

    pub fn start(&self) -> Result<AnyGame, RecordError> {
        let kind = AnyGame::named(&self.game).ok_or_else(|| RecordError::Game(self.game.clone()))?;
        if self.format == 1 && self.has_own_map() {
            return Err(SetupError::Options("format 1 takes only a map's name".into()).into());
        }
        let mut options = self.options.clone();
        for key in self.unknown_options() {
            if self.format != 1 {
                return Err(SetupError::Options(format!("{} has no option {key:?}", self.game)).into());
            }
            options.as_object_mut().map(|options| options.remove(key));
        }
        Ok(kind.start(&options, self.start.as_ref())?)
    }

    fn has_own_map(&self) -> bool {
        self.game == Capella::NAME && self.options["map"].is_object()
    }

    /// Those that its game lacks in its format. Format 1 ignores them, and format 2 refuses them.
    pub fn unknown_options(&self) -> Vec<&str> {
        let formats = if self.format == 1 { 1 } else { 2 };
        let known =
            AnyGame::named(&self.game).map(|game| with_game!(game, <G> => G::OPTIONS)[..formats].concat());
        let keys = self.options.as_object().into_iter().flat_map(|options| options.keys());
        keys.map(String::as_str)
            .filter(|key| known.as_ref().is_some_and(|known| !known.contains(key)))
            .collect()
    }

    /// The position after the last action.
    pub fn replay(&self) -> Result<AnyGame, RecordError> {
        let mut game = self.start()?;
        for (index, action) in self.actions.iter().enumerate() {
            game.play(action).map_err(|illegal| RecordError::Illegal { index, illegal })?;
        }
        Ok(game)
    }

    /// The same match with every secret that was never revealed left out. It still replays.
    pub fn without_secrets(&self) -> Result<Record, RecordError> {
        fn redact<G: Game>(start: &G, actions: &[String]) -> Vec<String> {
            G::without_secrets(&parse_actions(start, actions)).iter().map(ToString::to_string).collect()
        }
        let actions = with_game!(&self.start()?, game => redact(game, &self.actions));
        Ok(Record { actions, ..self.clone() })
    }
}

/// Typed actions for a game, up to the first text that spells none.
pub fn parse_actions<G: Game>(_: &G, actions: &[impl AsRef<str>]) -> Vec<G::Action> {
    actions.iter().map_while(|action| action.as_ref().parse().ok()).collect()
}

/// Plays actions up to the first that is refused, and returns the events that everyone may see.
pub fn public_events<G: Game>(game: &mut G, actions: &[G::Action]) -> Vec<G::Event> {
    let mut events = Vec::new();
    for &action in actions {
        if game.apply(action, &mut |event| events.push(event)).is_err() {
            break;
        }
    }
    events.retain(|event| G::traits(event).audience.is_none());
    events
}
