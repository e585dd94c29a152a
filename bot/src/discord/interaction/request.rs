//! From serenity's interaction to a typed request.

use serenity::all::{
    ActionRowComponent, AuthorizingIntegrationOwner, ChannelType, ComponentInteractionDataKind,
    Interaction, InteractionContext, Member, Message, MessageFlags, MessageInteractionMetadata,
    PartialChannel, Permissions,
};

use super::options::Options;
use crate::{
    club::{Actor, Venue},
    discord::{
        api::Token,
        message::{Control, club_in},
    },
    model::{
        ChannelId, ClubId, DeliveryProblem, InteractionId, Language, MessageId, Posted, RoleId,
        UserId,
    },
    words::tidy,
};

pub struct Request {
    pub token: Token,
    pub language: Language,
    /// `None` if its control is about a club that may not be shown here.
    pub actor: Option<Actor>,
    pub here: CurrentChannel,
    /// The message whose control was used.
    pub source: Option<Source>,
    pub input: Input,
}

/// The channel that an interaction came from.
#[derive(Clone, Copy)]
pub struct CurrentChannel {
    pub channel: ChannelId,
    /// Why the bot can't post there by itself, if it can't.
    pub obstacle: Option<DeliveryProblem>,
    pub holds_threads: bool,
    pub is_direct: bool,
    /// The largest file that an answer may have, in bytes.
    pub upload_limit: usize,
}

pub struct Source {
    pub posted: Posted,
    pub is_private: bool,
    /// The interaction that it is the answer to.
    pub answers: Option<InteractionId>,
}

pub enum Input {
    Command(Options),
    Autocomplete(Options),
    /// `None` if it can't be decoded.
    Control(Option<Control>),
    /// With the control that it was given as its id, and its text.
    Form(Option<Control>, String),
    /// From a menu of channels or of roles, with the id of any that was chosen.
    Picked(Option<Control>, Option<i64>),
}

/// The fields that serenity repeats in each kind of interaction.
struct Origin<'a> {
    id: serenity::all::InteractionId,
    server: Option<ClubId>,
    /// The club that a control names.
    about: Option<ClubId>,
    /// Empty for a form, as `context` is: serenity drops both. A form's id names its club anyway.
    owners: &'a [AuthorizingIntegrationOwner],
    context: Option<InteractionContext>,
    server_locale: Option<&'a str>,
    locale: &'a str,
    member: Option<&'a Member>,
    user: &'a serenity::all::User,
    channel_id: serenity::all::ChannelId,
    channel: Option<&'a PartialChannel>,
    permissions: Option<Permissions>,
    upload_limit: u32,
}

macro_rules! origin {
    ($it:ident, $member:expr) => {
        origin!($it, $member, &$it.authorizing_integration_owners.0, $it.context)
    };
    ($interaction:ident, $member:expr, $owners:expr, $context:expr) => {
        Origin {
            id: $interaction.id,
            server: $interaction.guild_id.map(|id| ClubId(id.into())),
            about: None,
            owners: $owners,
            context: $context,
            server_locale: $interaction.guild_locale.as_deref(),
            locale: &$interaction.locale,
            member: $member,
            user: &$interaction.user,
            channel_id: $interaction.channel_id,
            channel: $interaction.channel.as_ref(),
            permissions: $interaction.app_permissions,
            upload_limit: $interaction.attachment_size_limit,
        }
    };
}

impl Request {
    pub fn new(interaction: Interaction, has_joined: impl Fn(ClubId) -> bool) -> Option<Self> {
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
                    has_joined,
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
                let control = encoded.and_then(|id| Control::decode(id));
                let input = match &it.data.kind {
                    ComponentInteractionDataKind::ChannelSelect { values } => {
                        Input::Picked(control, values.first().map(|&id| id.into()))
                    }
                    ComponentInteractionDataKind::RoleSelect { values } => {
                        Input::Picked(control, values.first().map(|&id| id.into()))
                    }
                    _ => Input::Control(control),
                };
                let source = Source::of(&it.message);
                let origin = origin!(it, it.member.as_ref());
                let about = encoded.and_then(|id| club_in(id));
                Some(Origin { about, ..origin }.request(has_joined, token, Some(source), input))
            }
            Interaction::Modal(it) => {
                let mut fields = it.data.components.iter().flat_map(|row| &row.components);
                let text = fields.find_map(|field| match field {
                    ActionRowComponent::InputText(field) => field.value.clone(),
                    _ => None,
                });
                let input =
                    Input::Form(Control::decode(&it.data.custom_id), text.unwrap_or_default());
                let origin = origin!(it, it.member.as_ref(), &[], None);
                let about = club_in(&it.data.custom_id);
                let source = it.message.as_deref().map(Source::of);
                Some(Origin { about, ..origin }.request(has_joined, token, source, input))
            }
            _ => None,
        }
    }
}

impl Source {
    fn of(message: &Message) -> Self {
        Self {
            posted: Posted {
                channel: ChannelId(message.channel_id.into()),
                message: MessageId(message.id.into()),
            },
            is_private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
            answers: message.interaction_metadata.as_deref().and_then(|it| match it {
                MessageInteractionMetadata::Command(it) => Some(InteractionId(it.id.into())),
                _ => None,
            }),
        }
    }
}

impl Origin<'_> {
    fn request(
        &self,
        has_joined: impl Fn(ClubId) -> bool,
        token: Token,
        source: Option<Source>,
        input: Input,
    ) -> Request {
        let kind = self.channel.map(|channel| channel.kind);
        let venue = self.venue(&has_joined);
        let here = CurrentChannel {
            channel: ChannelId(self.channel_id.into()),
            obstacle: match venue {
                Venue::Server(club) => self.obstacle(has_joined(club)),
                Venue::Direct => None,
                Venue::Chat => Some(DeliveryProblem::OutsideServers),
            },
            is_direct: venue == Venue::Direct,
            upload_limit: self.upload_limit as usize,
            holds_threads: matches!(kind, None | Some(ChannelType::Text | ChannelType::News)),
        };
        let language = Language::for_locale(self.locale);
        Request { token, language, actor: self.actor(venue), here, source, input }
    }

    fn venue(&self, has_joined: impl Fn(ClubId) -> bool) -> Venue {
        let is_own_install = |it: &AuthorizingIntegrationOwner| {
            matches!(it, AuthorizingIntegrationOwner::UserInstall(_))
        };
        match self.server {
            Some(server)
                if has_joined(server) || !matches!(self.owners, [only] if is_own_install(only)) =>
            {
                Venue::Server(server)
            }
            None if self.context != Some(InteractionContext::PrivateChannel) => Venue::Direct,
            _ => Venue::Chat,
        }
    }

    fn actor(&self, venue: Venue) -> Option<Actor> {
        let organising = Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR;
        Some(Actor {
            interaction: InteractionId(self.id.into()),
            club: Some(self.about.unwrap_or(venue.club())).filter(|&club| venue.may_show(club))?,
            club_language: Language::for_locale(self.server_locale.unwrap_or_default()),
            user: UserId(self.user.id.into()),
            name: tidy(self.member.map_or(self.user.display_name(), Member::display_name)),
            language: Language::for_locale(self.locale),
            channel: ChannelId(self.channel_id.into()),
            own_name: tidy(self.user.display_name()),
            venue,
            roles: self
                .member
                .iter()
                .flat_map(|it| &it.roles)
                .map(|&role| RoleId(role.into()))
                .collect(),
            is_organiser: self
                .member
                .and_then(|member| member.permissions)
                .is_some_and(|held| held.intersects(organising)),
        })
    }

    fn obstacle(&self, has_joined: bool) -> Option<DeliveryProblem> {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        let kind = self.channel.map(|channel| channel.kind);
        let is_locked =
            self.channel.and_then(|channel| channel.thread_metadata).is_some_and(|it| it.locked);
        let sending = match kind {
            Some(PublicThread | PrivateThread | NewsThread) => {
                Permissions::SEND_MESSAGES_IN_THREADS
            }
            _ => Permissions::SEND_MESSAGES,
        };
        let may_send =
            self.permissions.is_none_or(|held| held.contains(sending | Permissions::VIEW_CHANNEL));
        match kind {
            _ if is_locked => Some(DeliveryProblem::ThreadLocked),
            _ if !may_send && !has_joined => Some(DeliveryProblem::NotInServer),
            // Its permissions are its channel's, which say nothing of whether the bot was added.
            Some(PrivateThread) => Some(DeliveryProblem::InPrivateThread),
            _ if !may_send => Some(DeliveryProblem::ChannelClosed),
            _ => None,
        }
    }
}
