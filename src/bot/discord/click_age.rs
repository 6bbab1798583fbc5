//! How old a clicked message is.

use serenity::all::{ComponentInteraction, Timestamp};

/// The milliseconds from the message's last edit to the click. Both times are Discord's, so a host whose
/// clock is off can still place the edit on its own.
pub fn age_of_clicked(click: &ComponentInteraction) -> i64 {
    let written = click.message.edited_timestamp.map_or_else(|| made_at(click.message.id.get()), unix_millis);
    made_at(click.id.get()) - written
}

/// An id holds the milliseconds since 2015.
fn made_at(snowflake: u64) -> i64 {
    (snowflake >> 22).cast_signed() + 1_420_070_400_000
}

fn unix_millis(time: Timestamp) -> i64 {
    time.unix_timestamp() * 1000 + i64::from(time.millisecond())
}
