//! **Open board**: a private link to the live board.

use crate::bot::discord::{Message, link_button};
use crate::bot::interaction::{Call, CommandRefusal, Done};
use crate::locale::t;
use crate::play::keys;
use crate::table::{Refusal, Table};

pub async fn show(call: &Call, table: &Table) -> Done {
    let mut url = call.app.live_board.clone().ok_or(CommandRefusal::NoLiveBoard)?;
    if !table.has_started() {
        return Err(Refusal::NotStarted.into());
    }
    let roles = call.incoming.member.as_ref().map(|member| member.roles.clone()).unwrap_or_default();
    let key = keys::issue(&call.referee, &call.actor, roles, call.lang, table).await?;
    // A browser never sends the fragment, so no proxy's log has the key.
    url.set_fragment(Some(key.text()));
    let words = match table.roster.player(call.user()) {
        _ if !table.status.is_open() => "live-link-replay",
        Ok(_) => "live-link-player",
        Err(_) => "live-link-spectator",
    };
    let link = link_button(url.into(), t!(call.lang, "button-live-link"));
    call.show(Message::text(t!(call.lang, words)).with_buttons([link])).await
}
