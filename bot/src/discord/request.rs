//! From serenity's interaction to a typed request.

use serenity::all::{
    ChannelType, ComponentInteractionDataKind, GuildId, Interaction, Member, MessageFlags,
    PartialChannel, Permissions,
};

use super::{control::Control, options::Options};
use crate::{
    club::Actor,
    model::{ChannelId, InteractionId, Language, MessageId, ServerId, UserId},
    words::tidy,
};

pub struct Request {
    pub ticket: Ticket,
    pub language: Language,
    /// `None` outside a server.
    pub actor: Option<Actor>,
    pub input: Input,
}

/// What it takes to answer.
pub struct Ticket {
    pub id: InteractionId,
    pub application: u64,
    pub token: String,
    /// The message whose control was used.
    pub source: Option<Source>,
}

pub struct Source {
    pub channel: ChannelId,
    pub message: MessageId,
    pub is_private: bool,
    pub content: String,
}

pub enum Input {
    Command(Options),
    Autocomplete(Options),
    /// `None` if it can't be decoded.
    Control(Option<Control>),
}

/// The fields that serenity repeats in each kind of interaction.
struct Origin<'a> {
    id: serenity::all::InteractionId,
    server: Option<GuildId>,
    server_locale: Option<&'a str>,
    locale: &'a str,
    member: Option<&'a Member>,
    channel_id: serenity::all::ChannelId,
    channel: Option<&'a PartialChannel>,
    permissions: Option<Permissions>,
}

macro_rules! origin {
    ($interaction:ident, $member:expr) => {
        Origin {
            id: $interaction.id,
            server: $interaction.guild_id,
            server_locale: $interaction.guild_locale.as_deref(),
            locale: &$interaction.locale,
            member: $member,
            channel_id: $interaction.channel_id,
            channel: $interaction.channel.as_ref(),
            permissions: $interaction.app_permissions,
        }
    };
}

impl Request {
    pub fn new(interaction: Interaction) -> Option<Self> {
        let (id, application) =
            (InteractionId(interaction.id().into()), interaction.application_id().get());
        let is_autocomplete = matches!(interaction, Interaction::Autocomplete(_));
        let (actor, locale, token, source, input) = match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => {
                let actor = origin!(it, it.member.as_deref()).actor(true);
                let kind = if is_autocomplete { Input::Autocomplete } else { Input::Command };
                (actor, it.locale, it.token, None, kind(Options::new(it.data)))
            }
            Interaction::Component(it) => {
                let actor = origin!(it, it.member.as_ref()).actor(false);
                let encoded = match &it.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => values.first(),
                    _ => Some(&it.data.custom_id),
                };
                let control = encoded.and_then(|id| Control::decode(id));
                let source = Source {
                    channel: ChannelId(it.channel_id.into()),
                    message: MessageId(it.message.id.into()),
                    is_private: it
                        .message
                        .flags
                        .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
                    content: it.message.content,
                };
                (actor, it.locale, it.token, Some(source), Input::Control(control))
            }
            _ => return None,
        };
        let ticket = Ticket { id, application, token, source };
        Some(Self { ticket, language: Language::for_locale(&locale), actor, input })
    }
}

impl Origin<'_> {
    fn actor(&self, is_command: bool) -> Option<Actor> {
        let member = self.member?;
        let organising = Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR;
        Some(Actor {
            interaction: InteractionId(self.id.into()),
            server: ServerId(self.server?.into()),
            server_language: Language::for_locale(self.server_locale.unwrap_or_default()),
            user: UserId(member.user.id.into()),
            name: tidy(member.display_name()),
            language: Language::for_locale(self.locale),
            channel: ChannelId(self.channel_id.into()),
            is_organiser: member.permissions.is_some_and(|held| held.intersects(organising)),
            channel_is_open: self.channel_is_open(),
            channel_holds_threads: self
                .channel
                .is_none_or(|it| matches!(it.kind, ChannelType::Text | ChannelType::News)),
            can_announce: is_command,
        })
    }

    fn channel_is_open(&self) -> bool {
        let is_thread = self.channel.is_some_and(|channel| {
            matches!(
                channel.kind,
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
            )
        });
        let is_locked =
            self.channel.and_then(|channel| channel.thread_metadata).is_some_and(|it| it.locked);
        let sending = if is_thread {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        !is_locked
            && self
                .permissions
                .is_none_or(|held| held.contains(sending | Permissions::VIEW_CHANNEL))
    }
}
