//! What a person has chosen for all of their matches.

use serde::{Deserialize, Serialize};

use crate::games::Standing;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// Overrides the language of the person's Discord app.
    pub language: Option<String>,
    pub notify: Notify,
    pub always_intercept: bool,
    pub always_receive: bool,
    /// Boards also describe the position in words.
    pub text_view: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notify {
    Mention,
    Dm,
    Neither,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            language: None,
            notify: Notify::Mention,
            always_intercept: true,
            always_receive: true,
            text_view: false,
        }
    }
}

impl Preferences {
    pub fn stands_by(&self, order: Standing) -> bool {
        match order {
            Standing::Intercept => self.always_intercept,
            Standing::Receive => self.always_receive,
        }
    }
}
