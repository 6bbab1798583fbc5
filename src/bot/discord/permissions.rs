//! The permissions that the bot needs, and their names.

use serenity::all::Permissions;

use crate::locale::{Lang, t};

/// Without these there is no match.
pub const TO_PLAY: Permissions =
    Permissions::VIEW_CHANNEL.union(Permissions::SEND_MESSAGES).union(Permissions::ATTACH_FILES);
pub const TO_PLAY_IN_A_THREAD: Permissions =
    TO_PLAY.difference(Permissions::SEND_MESSAGES).union(Permissions::SEND_MESSAGES_IN_THREADS);
/// Without these a match stays in its channel.
pub const FOR_THREADS: Permissions = Permissions::CREATE_PUBLIC_THREADS
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::READ_MESSAGE_HISTORY);
pub const ALL: Permissions = TO_PLAY.union(FOR_THREADS);

pub fn missing(granted: Permissions, needed: Permissions) -> Permissions {
    if granted.administrator() { Permissions::empty() } else { needed - granted }
}

/// As Discord's settings call them.
pub fn names(lang: Lang, permissions: Permissions) -> String {
    let names = [
        (Permissions::VIEW_CHANNEL, "permission-view"),
        (Permissions::SEND_MESSAGES, "permission-send"),
        (Permissions::ATTACH_FILES, "permission-attach"),
        (Permissions::READ_MESSAGE_HISTORY, "permission-history"),
        (Permissions::CREATE_PUBLIC_THREADS, "permission-create-threads"),
        (Permissions::SEND_MESSAGES_IN_THREADS, "permission-send-in-threads"),
    ];
    let named = names.into_iter().filter(|(permission, _)| permissions.contains(*permission));
    named.map(|(_, key)| t!(lang, key)).collect::<Vec<_>>().join(", ")
}

pub fn invite_url(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        ALL.bits()
    )
}
