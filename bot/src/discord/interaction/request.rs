//! From serenity's interaction to a typed request.

use serenity::all::{
    ChannelType, ComponentInteractionDataKind, GuildId, Interaction, Member, MessageFlags,
    PartialChannel, Permissions,
};

use super::options::Options;
use crate::{
    club::Actor,
    discord::{api::Token, message::Control},
    model::{ChannelId, InteractionId, Language, MessageId, Posted, ServerId, UserId},
    words::tidy,
};

pub struct Request {
    pub token: Token,
    pub language: Language,
    /// `None` outside a server.
    pub actor: Option<Actor>,
    pub here: Surroundings,
    /// The message whose control was used.
    pub source: Option<Source>,
    pub input: Input,
}

/// The channel that an interaction came from.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub channel: ChannelId,
    /// Whether the bot could post there by itself.
    pub is_open: bool,
    pub holds_threads: bool,
}

pub struct Source {
    pub posted: Posted,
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
        let token = Token {
            interaction: InteractionId(interaction.id().into()),
            application: interaction.application_id(),
            secret: interaction.token().to_owned(),
        };
        let is_autocomplete = matches!(interaction, Interaction::Autocomplete(_));
        match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => {
                let kind = if is_autocomplete { Input::Autocomplete } else { Input::Command };
                Some(origin!(it, it.member.as_deref()).request(
                    token,
                    None,
                    kind(Options::new(it.data)),
                ))
            }
            Interaction::Component(it) => {
                let encoded = match &it.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => values.first(),
                    _ => Some(&it.data.custom_id),
                };
                let input = Input::Control(encoded.and_then(|id| Control::decode(id)));
                let source = Source {
                    posted: Posted {
                        channel: ChannelId(it.channel_id.into()),
                        message: MessageId(it.message.id.into()),
                    },
                    is_private: it
                        .message
                        .flags
                        .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
                    content: it.message.content,
                };
                Some(origin!(it, it.member.as_ref()).request(token, Some(source), input))
            }
            _ => None,
        }
    }
}

impl Origin<'_> {
    fn request(&self, token: Token, source: Option<Source>, input: Input) -> Request {
        let kind = self.channel.map(|channel| channel.kind);
        let here = Surroundings {
            channel: ChannelId(self.channel_id.into()),
            is_open: self.channel_is_open(),
            holds_threads: matches!(kind, None | Some(ChannelType::Text | ChannelType::News)),
        };
        let language = Language::for_locale(self.locale);
        Request { token, language, actor: self.actor(), here, source, input }
    }

    fn actor(&self) -> Option<Actor> {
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
