//! What a person has chosen for all of their matches.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Availability;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// Overrides the language of the person's Discord app.
    pub language: Option<String>,
    pub notify: Notify,
    /// Boards also describe the position in words.
    pub text_view: bool,
    #[serde(skip_serializing_if = "Availability::is_unset")]
    pub availability: Availability,
    /// Stored as `always_<order>`. One that is not listed is on. Keys that nobody knows land here too.
    #[serde(flatten)]
    standing_orders: BTreeMap<String, serde_json::Value>,
}

/// How a person hears that it is their turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Notify {
    #[default]
    Mention,
    Dm,
    Neither,
}

impl Preferences {
    /// `order` is one of a game's `STANDING_ORDERS`.
    pub fn has_standing_order(&self, order: &str) -> bool {
        self.standing_orders.get(&format!("always_{order}")) != Some(&false.into())
    }

    pub fn set_standing_order(&mut self, order: &str, on: bool) {
        if self.has_standing_order(order) != on {
            self.standing_orders.insert(format!("always_{order}"), on.into());
        }
    }
}
