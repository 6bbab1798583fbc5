//! An interaction as it arrives, reduced to what handlers need.

use std::sync::Arc;

use serenity::all::{self as discord, ChannelType, MessageFlags, Permissions};

use super::client::Discord;
use super::descriptions::is_thread;
use super::permissions;
use super::responder::Responder;
use super::rest::MessageId;
use crate::play::Sight;
use crate::table::{ChannelId, GuildId, Person, UserId};

pub struct Incoming {
    pub person: Person,
    /// `None` in a DM.
    pub member: Option<Member>,
    pub channel: ChannelId,
    /// The channel that this one belongs to, if it is a thread.
    pub parent: Option<ChannelId>,
    pub is_in_a_private_thread: bool,
    /// The message whose control was used; `None` for a command.
    pub clicked: Option<MessageId>,
    /// That message is one that only this person sees.
    pub is_from_a_panel: bool,
    pub responder: Arc<Responder>,
}

/// The caller and the bot as members of the server that the interaction came from.
pub struct Member {
    pub guild: GuildId,
    pub guild_locale: String,
    pub roles: Vec<u64>,
    pub permissions: Permissions,
    pub bot_permissions: Permissions,
}

/// serenity's commands and clicks have these fields in common, but no trait.
macro_rules! incoming {
    ($discord:ident, $it:ident, $clicked:expr) => {{
        let clicked: Option<&discord::Message> = $clicked;
        let member = $it.guild_id.zip($it.member.as_ref());
        let flags = clicked.and_then(|message| message.flags).unwrap_or_default();
        let clicked = clicked.map(|message| MessageId(message.id.get()));
        let responder = Responder::new($discord.clone(), $it.id, $it.token.clone(), clicked);
        Incoming {
            person: person(&$it.user, member.and_then(|(_, member)| member.nick.as_deref()), &$it.locale),
            member: member.map(|(guild, member)| Member {
                guild: GuildId(guild.get()),
                guild_locale: $it.guild_locale.clone().unwrap_or_default(),
                roles: member.roles.iter().map(|role| role.get()).collect(),
                permissions: member.permissions.unwrap_or_default(),
                bot_permissions: $it.app_permissions.unwrap_or(permissions::ALL),
            }),
            channel: ChannelId($it.channel_id.get()),
            parent: $it.channel.as_ref().and_then(parent_of_thread),
            is_in_a_private_thread: $it
                .channel
                .as_ref()
                .is_some_and(|it| it.kind == ChannelType::PrivateThread),
            clicked,
            is_from_a_panel: flags.contains(MessageFlags::EPHEMERAL),
            responder: Arc::new(responder),
        }
    }};
}

impl Incoming {
    pub fn command(discord: &Discord, command: &discord::CommandInteraction) -> Incoming {
        incoming!(discord, command, None)
    }

    pub fn click(discord: &Discord, click: &discord::ComponentInteraction) -> Incoming {
        incoming!(discord, click, Some(&click.message))
    }

    /// The caller sees where they are, and whatever their roles are known to show them.
    pub fn sight(&self, discord: &Discord) -> Sight {
        let here = [Some(self.channel), self.parent];
        let user = self.person.user;
        let member = self.member.as_ref().map(|member| (member.guild, member.roles.clone()));
        let servers = Arc::clone(&discord.servers);
        Arc::new(move |room| {
            here.contains(&Some(room))
                || member.as_ref().is_some_and(|(guild, roles)| servers.can_see(*guild, user, roles, room))
        })
    }

    /// Whether the caller has any of these permissions here.
    pub fn has_permission(&self, any_of: Permissions) -> bool {
        let wanted = any_of | Permissions::ADMINISTRATOR;
        self.member.as_ref().is_some_and(|member| member.permissions.intersects(wanted))
    }
}

fn parent_of_thread(channel: &discord::PartialChannel) -> Option<ChannelId> {
    let is_thread = channel.thread_metadata.is_some() || is_thread(channel.kind);
    channel.parent_id.filter(|_| is_thread).map(|parent| ChannelId(parent.get()))
}

pub fn person(user: &discord::User, nickname: Option<&str>, locale: &str) -> Person {
    let name = nickname.unwrap_or(user.display_name()).to_owned();
    Person { user: UserId(user.id.get()), name, username: user.name.clone(), locale: locale.to_owned() }
}
