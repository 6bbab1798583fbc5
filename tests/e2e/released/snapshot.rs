//! What stood in Discord when a release was frozen.

use std::collections::BTreeMap;

use faceoff::playground::{Channel, ChannelId, ChannelKind, Control, Message, MessageId, Row, UserId};
use serde::{Deserialize, Serialize};

use crate::harness::World;

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    /// The threads of `#general`, with their names.
    threads: Vec<(ChannelId, String)>,
    messages: Vec<Posted>,
}

#[derive(Serialize, Deserialize)]
struct Posted {
    id: MessageId,
    channel: ChannelId,
    private_to: Option<UserId>,
    mentioned: Vec<UserId>,
    content: String,
    rows: Vec<Row>,
}

impl Snapshot {
    pub fn take(world: &World) -> Snapshot {
        let standing = |seen: &Message| world.discord.message(seen.channel, seen.id);
        let posted = |Message { id, channel, private_to, mentioned, content, rows, .. }| {
            (id, Posted { id, channel, private_to, mentioned, content, rows })
        };
        let messages: BTreeMap<_, _> =
            world.discord.revisions().iter().filter_map(standing).map(posted).collect();
        let threads = world.discord.threads(world.channel).into_iter().map(|thread| (thread.id, thread.name));
        Snapshot { threads: threads.collect(), messages: messages.into_values().collect() }
    }

    /// Pictures are left out.
    pub fn restore(self, world: &World) {
        let kind = ChannelKind::Thread {
            server: world.server,
            parent: world.channel,
            archived: false,
            locked: false,
        };
        let threads = self.threads.into_iter().map(|(id, name)| Channel { id, name, kind });
        let message = |Posted { id, channel, private_to, mentioned, content, rows }| Message {
            id,
            channel,
            content,
            rows,
            private_to,
            mentioned,
            attachments: Vec::new(),
            thinking: false,
            notified: Vec::new(),
            invoked: None,
            via: None,
            edited: None,
        };
        world.discord.restore(threads.collect(), self.messages.into_iter().map(message).collect());
    }
}

/// A line for each button and each menu's option that was ever posted: its `custom_id`, the option's value,
/// and the last message that had it.
pub fn custom_ids(world: &World) -> String {
    let mut places = BTreeMap::new();
    for message in world.discord.revisions() {
        for control in message.controls() {
            let values = match control {
                Control::Button(_) => vec![""],
                Control::Menu(menu) => menu.options.iter().map(|option| option.value.as_str()).collect(),
            };
            for (custom_id, value) in
                values.into_iter().filter_map(|value| Some((control.custom_id()?, value)))
            {
                places
                    .insert(format!("{custom_id}\t{value}"), format!("{}\t{}", message.channel, message.id));
            }
        }
    }
    places.iter().map(|(control, place)| format!("{control}\t{place}")).collect::<Vec<_>>().join("\n")
}
