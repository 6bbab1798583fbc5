//! Keys to the live board. A key is one person's view of one match, and is stored only as a hash.

use ring::digest::{SHA256, digest};
use secrecy::{ExposeSecret, SecretString};

use super::access::Actor;
use super::problem::Problem;
use crate::locale::Lang;
use crate::referee::Referee;
use crate::store::{BoardKey, KeyHash, Rights, wall_time};
use crate::table::{Span, Table};

/// Discord does not tell the bot when someone loses a role or leaves, so a spectator must ask again.
const SPECTATORS_TIME: Span = Span::days(1);

/// 128 random bits, in hexadecimal.
pub struct Key(SecretString);

impl Key {
    pub fn random() -> Key {
        Key(format!("{:032x}", rand::random::<u128>()).into())
    }

    pub fn text(&self) -> &str {
        self.0.expose_secret()
    }
}

pub fn hash_of(key: &str) -> KeyHash {
    digest(&SHA256, key.as_bytes()).as_ref().try_into().expect("SHA-256 has 32 bytes")
}

/// Makes a key to a match that the actor, who has these `roles`, may see. Their earlier one stops working.
pub async fn issue(
    referee: &Referee,
    actor: &Actor,
    roles: Vec<u64>,
    lang: Lang,
    table: &Table,
) -> Result<Key, Problem> {
    let key = Key::random();
    let user = actor.user();
    let may_play = table.roster.player(user).is_ok();
    let stored = BoardKey {
        hash: hash_of(key.text()),
        of: table.id,
        user,
        expires: (!may_play).then(|| wall_time() + SPECTATORS_TIME.0),
        rights: Rights { may_play, is_moderator: actor.is_moderator, roles, language: lang.code().into() },
    };
    referee.transact(move |tx| tx.keep_board_key(&stored)).await?;
    Ok(key)
}
