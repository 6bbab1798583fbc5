//! The three restrictions that a match may change (H28), and the options that say so.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{IntoStaticStr, VariantArray};

use super::Point;
use crate::games::SetupError;

/// The default is what a record without these options plays by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    pub fouls: Fouls,
    /// A skater may shoot in the first turn after a face-off (H5).
    pub opening_shots: bool,
    /// A pass that enters a goal is judged like a shot (H15).
    pub passes_score: bool,
}

/// Who may be fouled (H20).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Fouls {
    /// Anyone in the puck's zone.
    #[default]
    Zone,
    Carrier,
    Any,
}

/// The house rules that have a name, and that a new match can have.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RuleSet {
    /// Only the carrier can be fouled
    #[default]
    League,
    /// Anyone can be fouled, and opening shots and passes score
    Original,
}

impl RuleSet {
    pub const fn rules(self) -> HouseRules {
        match self {
            RuleSet::League => {
                HouseRules { fouls: Fouls::Carrier, opening_shots: false, passes_score: false }
            }
            RuleSet::Original => HouseRules { fouls: Fouls::Any, opening_shots: true, passes_score: true },
        }
    }
}

impl Fouls {
    /// Whether an opponent on `at` may be fouled while the puck is on `puck`.
    pub fn allow(self, at: Point, is_carrier: bool, puck: Point) -> bool {
        match self {
            Fouls::Zone => at.zone() == puck.zone(),
            Fouls::Carrier => is_carrier,
            Fouls::Any => true,
        }
    }
}

impl HouseRules {
    pub(super) const OPTIONS: &[&str] = &["fouls", "opening_shots", "passes_score"];

    pub fn name(self) -> Option<RuleSet> {
        RuleSet::VARIANTS.iter().copied().find(|set| set.rules() == self)
    }

    pub(super) fn from_options(options: &Value) -> Result<HouseRules, SetupError> {
        let bad = |key, values| SetupError::Options(format!("`{key}` must be {values}"));
        let switch =
            |key| options.get(key).map_or(Some(false), Value::as_bool).ok_or(bad(key, "true or false"));
        let fouls = match options.get("fouls") {
            None => Some(Fouls::default()),
            Some(fouls) => Fouls::deserialize(fouls).ok().filter(|_| fouls.is_string()),
        };
        Ok(HouseRules {
            fouls: fouls.ok_or(bad("fouls", r#""zone", "carrier" or "any""#))?,
            opening_shots: switch("opening_shots")?,
            passes_score: switch("passes_score")?,
        })
    }

    /// Only those that differ from the default, so that a record keeps format 1 wherever it can.
    pub(super) fn add_to(self, options: &mut Map<String, Value>) {
        let fouls = (self.fouls != Fouls::default()).then(|| <&str>::from(self.fouls).into());
        let switch = |on: bool| on.then_some(Value::Bool(true));
        let values = [fouls, switch(self.opening_shots), switch(self.passes_score)];
        options.extend(
            HouseRules::OPTIONS.iter().zip(values).filter_map(|(&key, value)| Some((key.into(), value?))),
        );
    }
}
