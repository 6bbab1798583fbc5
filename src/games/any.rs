//! A match of whichever game, for code that stores and schedules matches without playing them.
//!
//! Actions cross this boundary as records spell them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::capella::Capella;
use super::hockey::Hockey;
use super::{Awaiting, BySide, EventTraits, Game, Outcome, Seat, SetupError, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum AnyGame {
    Capella(Capella),
    Hockey(Hockey),
}

impl From<Capella> for AnyGame {
    fn from(game: Capella) -> AnyGame {
        AnyGame::Capella(game)
    }
}

impl From<Hockey> for AnyGame {
    fn from(game: Hockey) -> AnyGame {
        AnyGame::Hockey(game)
    }
}

/// Evaluates `$body` for the concrete game inside an [`AnyGame`]: `game => …` names its value, and
/// `<G> => …` its type.
macro_rules! with_game {
    ($any:expr, <$G:ident> => $body:expr) => {
        match $any {
            $crate::games::AnyGame::Capella(_) => {
                type $G = $crate::games::capella::Capella;
                $body
            }
            $crate::games::AnyGame::Hockey(_) => {
                type $G = $crate::games::hockey::Hockey;
                $body
            }
        }
    };
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            $crate::games::AnyGame::Capella($game) => $body,
            #[allow(clippy::clone_on_copy, reason = "the same body serves a game that is not `Copy`")]
            $crate::games::AnyGame::Hockey($game) => $body,
        }
    };
}
pub(crate) use with_game;

/// An action that was refused. The reason is one `apply` away, so this needs no type per game.
#[derive(Clone, Debug, PartialEq)]
pub struct Illegal {
    pub game: AnyGame,
    pub action: String,
}

impl AnyGame {
    pub const NAMES: [&str; 2] = [Capella::NAME, Hockey::NAME];

    /// A new match of every game, with its default options.
    pub fn all() -> impl Iterator<Item = AnyGame> {
        [
            Capella::start(&Value::Null, None).map(AnyGame::from),
            Hockey::start(&Value::Null, None).map(AnyGame::from),
        ]
        .into_iter()
        .flatten()
    }

    /// The standing orders of all games.
    pub fn standing_orders() -> impl Iterator<Item = &'static str> {
        AnyGame::all().flat_map(|game| with_game!(game, <G> => G::STANDING_ORDERS)).copied()
    }

    pub fn named(name: &str) -> Option<AnyGame> {
        AnyGame::all().find(|game| game.name() == name)
    }

    pub fn name(&self) -> &'static str {
        with_game!(self, <G> => G::NAME)
    }

    pub fn downcast<G: Game>(&self) -> Option<G> {
        with_game!(self, game => (game as &dyn std::any::Any).downcast_ref().cloned())
    }

    /// A match of the same game, as a record begins it.
    pub fn start(&self, options: &Value, position: Option<&Value>) -> Result<AnyGame, SetupError> {
        with_game!(self, <G> => G::start(options, position).map(AnyGame::from))
    }

    /// This match before its first action.
    pub fn restarted(&self) -> AnyGame {
        self.start(&self.options(), None).expect("a game accepts its own options")
    }

    /// The indices of a side's seats, in the order in which they usually act.
    pub fn seat_order(&self) -> &'static [u8] {
        with_game!(self, <G> => G::SEAT_ORDER)
    }

    pub fn feat_names(&self) -> &'static [&'static str] {
        with_game!(self, <G> => G::FEATS)
    }

    /// Plays an action, and returns the traits of its events.
    pub fn play(&mut self, action: &str) -> Result<Vec<EventTraits>, Box<Illegal>> {
        fn play<G: Game>(game: &mut G, action: &str) -> Option<Vec<EventTraits>> {
            let mut traits = Vec::new();
            game.apply(action.parse().ok()?, &mut |event| traits.push(G::traits(&event))).ok()?;
            Some(traits)
        }
        with_game!(self, game => play(game, action))
            .ok_or_else(|| Box::new(Illegal { game: self.clone(), action: action.to_owned() }))
    }

    /// Every legal action and any placeholder, in ascending byte order.
    pub fn legal(&self) -> Vec<String> {
        let mut legal = Vec::new();
        with_game!(self, game => {
            game.each_action(|action| legal.push(action.to_string()));
            legal.extend(game.placeholder());
        });
        legal.sort_unstable();
        legal
    }

    pub fn side_of(&self, action: &str) -> Option<Side> {
        with_game!(self, <G> => G::side_of(&action.parse().ok()?))
    }

    pub fn options(&self) -> Value {
        with_game!(self, game => game.options())
    }

    pub fn position(&self) -> Value {
        with_game!(self, game => game.position())
    }

    pub fn awaits(&self) -> Awaiting {
        with_game!(self, game => game.awaits())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        with_game!(self, game => game.outcome())
    }

    /// The result, if `quiet_turns` without a highlight are too many for this game.
    pub fn stalled(&self, quiet_turns: u16) -> Option<Outcome> {
        let limit = with_game!(self, <G> => G::STALL_LIMIT);
        with_game!(self, game => game.outcome_if_stalled()).filter(|_| quiet_turns >= limit)
    }

    pub fn goals(&self) -> Option<BySide<u32>> {
        with_game!(self, game => game.goals())
    }

    pub fn stage(&self) -> u64 {
        with_game!(self, game => game.stage())
    }

    pub fn is_aside(&self) -> bool {
        with_game!(self, game => game.is_aside())
    }

    pub fn upcoming(&self) -> Vec<Seat> {
        with_game!(self, game => game.upcoming())
    }

    pub fn chance(&self, roll: &mut impl FnMut(u32) -> u32) -> Option<String> {
        with_game!(self, game => game.chance(roll).map(|action| action.to_string()))
    }

    pub fn default_action(&self, seat: Seat) -> Option<String> {
        with_game!(self, game => game.default_action(seat).map(|action| action.to_string()))
    }

    pub fn standing_answer(&self) -> Option<(&'static str, String)> {
        with_game!(self, game => game.standing_answer().map(|(order, action)| (order, action.to_string())))
    }

    pub fn premise(&self, action: &str) -> Option<String> {
        with_game!(self, game => game.premise(&action.parse().ok()?))
    }

    pub fn horn(&self) -> Option<String> {
        with_game!(self, game => game.horn().map(|action| action.to_string()))
    }
}

/// A match is stored in the public formats, which every later release must read anyway.
#[derive(Serialize, Deserialize)]
struct Stored {
    game: String,
    options: Value,
    position: Value,
}

impl Serialize for AnyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { game: self.name().into(), options: self.options(), position: self.position() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AnyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<AnyGame, D::Error> {
        use serde::de::Error;
        let stored = Stored::deserialize(deserializer)?;
        let kind = AnyGame::named(&stored.game).ok_or_else(|| Error::custom("unknown game"))?;
        with_game!(kind, <G> => G::restore(&stored.options, &stored.position).map(AnyGame::from))
            .map_err(Error::custom)
    }
}
