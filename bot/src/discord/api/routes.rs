//! What the bot asks of Discord in its own name.

use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use serenity::{
    all::{
        ApplicationId, AutoArchiveDuration, BotGateway, ChannelType, CreateMessage, CreateThread,
        EditMessage, EditThread, GenericId, Nonce,
    },
    http::{LightMethod::*, Request, Route},
};

use super::{
    Api, ApiError, Bucket, Cause, Outgoing, Reservation,
    outgoing::{Created, fill, nonzero, request},
    parse,
};
use crate::model::{ChannelId, MessageId, Posted, ServerId, UserId};

/// How long a new thread waits for the server's other new threads.
const THREAD_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    interactions_endpoint_url: Option<String>,
    #[serde(default)]
    bot_require_code_grant: bool,
    #[serde(default)]
    integration_types_config: serde_json::Value,
    owner: Option<Owner>,
    team: Option<Owner>,
}

/// A user, or a team with the user who owns it.
#[derive(Deserialize)]
struct Owner {
    id: GenericId,
    owner_user_id: Option<GenericId>,
}

impl Application {
    /// The host. In a team's application, `owner` is a stand-in that nobody reads.
    pub fn owner(&self) -> Option<UserId> {
        let owner = self.team.as_ref().or(self.owner.as_ref())?;
        Some(UserId(owner.owner_user_id.unwrap_or(owner.id).into()))
    }

    /// If so, interactions go there and never reach the bot.
    pub fn has_endpoint_url(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    pub fn allows_user_installs(&self) -> bool {
        self.integration_types_config.get("1").is_some()
    }

    pub fn requires_code_grant(&self) -> bool {
        self.bot_require_code_grant
    }

    /// Whether Add App gives a server the commands but not the bot user.
    pub fn installs_without_bot(&self) -> bool {
        let scopes =
            self.integration_types_config["0"]["oauth2_install_params"]["scopes"].as_array();
        scopes.is_some_and(|scopes| scopes.iter().all(|scope| scope != "bot"))
    }
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: ChannelType,
}

type Result<T> = std::result::Result<T, ApiError>;

fn created_id(body: &[u8]) -> Result<i64> {
    Ok(parse::<Created>(body)?.id.into())
}

impl Api {
    pub async fn application(&self) -> Result<Application> {
        let request = self.bare(Method::GET, "applications/@me");
        parse(&self.send(&self.limits.reserve(Bucket::Application)?, request).await?)
    }

    pub async fn gateway_advice(&self) -> Result<BotGateway> {
        parse(&self.call(Bucket::Gateway, Request::new(Route::GatewayBot, Get)).await?)
    }

    /// The caller reserves the channel's [`Bucket::Posts`] first, so as to draw only what can be
    /// sent. Discord answers a repeat of `nonce` with the first message, so a retry can't double it.
    pub async fn create_message(
        &self,
        reserved: &Reservation<'_>,
        channel: ChannelId,
        message: &Outgoing,
        nonce: &str,
    ) -> Result<Posted> {
        let body = fill!(self, CreateMessage::new(), message)
            .files(message.attachment())
            .nonce(Nonce::String(nonce.to_owned()))
            .enforce_nonce(true);
        let route = Route::ChannelMessages { channel_id: nonzero(channel.0).into() };
        let request = self.build(request(Post, route, &body, message.file.as_ref()))?;
        let message = MessageId(created_id(&self.send(reserved, request).await?)?);
        Ok(Posted { channel, message })
    }

    /// Replaces the text and the controls. The picture stays.
    pub async fn edit_message(&self, posted: Posted, message: &Outgoing) -> Result<()> {
        let edit =
            request(Patch, message_route(posted), &fill!(self, EditMessage::new(), message), None);
        self.call(Bucket::Edits(posted.channel), edit).await.map(drop)
    }

    pub async fn delete_message(&self, posted: Posted) -> Result<()> {
        self.call(Bucket::Deletions(posted.channel), Request::new(message_route(posted), Delete))
            .await
            .map(drop)
    }

    /// Needs Pin Messages, which the invite link doesn't ask for.
    pub async fn pin_message(&self, Posted { channel, message }: Posted) -> Result<()> {
        // serenity has only the deprecated route.
        let request =
            self.bare(Method::PUT, &format!("channels/{channel}/messages/pins/{message}"));
        let request = request.header(reqwest::header::CONTENT_LENGTH, 0);
        self.send(&self.limits.reserve(Bucket::Pins(channel))?, request).await.map(drop)
    }

    /// Needs Manage Threads, which the invite link doesn't ask for.
    pub async fn delete_thread(&self, thread: ChannelId) -> Result<()> {
        let route = Route::Channel { channel_id: nonzero(thread.0).into() };
        self.call(Bucket::Channel(thread), Request::new(route, Delete)).await.map(drop)
    }

    pub async fn archive_thread(&self, thread: ChannelId) -> Result<()> {
        self.edit_thread(thread, EditThread::new().archived(true)).await
    }

    /// Opens a public thread, under a message if one is given.
    pub async fn create_thread(
        &self,
        server: ServerId,
        channel: ChannelId,
        under: Option<MessageId>,
        name: &str,
    ) -> Result<ChannelId> {
        let channel_id = nonzero(channel.0).into();
        let body = CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek);
        let reserved =
            self.limits.reserve_soon(Bucket::NewThreads(server), THREAD_PATIENCE).await?;
        let (route, body) = match under.map(|message| nonzero(message.0).into()) {
            Some(message_id) => (Route::ChannelMessageThreads { channel_id, message_id }, body),
            None => (
                Route::ChannelThreads { channel_id },
                body.kind(self.thread_type_in(channel).await?),
            ),
        };
        let created = self.send(&reserved, self.build(request(Post, route, &body, None))?).await?;
        created_id(&created).map(ChannelId)
    }

    async fn thread_type_in(&self, channel: ChannelId) -> Result<ChannelType> {
        let route = Route::Channel { channel_id: nonzero(channel.0).into() };
        let Channel { kind } =
            parse(&self.call(Bucket::Channel(channel), Request::new(route, Get)).await?)?;
        Ok(if kind == ChannelType::News {
            ChannelType::NewsThread
        } else {
            ChannelType::PublicThread
        })
    }

    /// Lists the thread for the user, and notifies them.
    pub async fn add_thread_member(&self, thread: ChannelId, user: UserId) -> Result<()> {
        let route = Route::ChannelThreadMember {
            channel_id: nonzero(thread.0).into(),
            user_id: nonzero(user.0).into(),
        };
        self.call(Bucket::ThreadMembers(thread), Request::new(route, Put)).await.map(drop)
    }

    pub async fn reopen_thread(&self, thread: ChannelId) -> Result<()> {
        self.edit_thread(thread, EditThread::new().archived(false)).await
    }

    /// An archived thread has to be reopened for this, so it is set to archive again soon.
    pub async fn rename_thread(&self, thread: ChannelId, name: &str) -> Result<()> {
        let edit = EditThread::new()
            .name(name)
            .archived(false)
            .auto_archive_duration(AutoArchiveDuration::OneHour);
        self.edit_thread(thread, edit).await
    }

    async fn edit_thread(&self, thread: ChannelId, edit: EditThread<'_>) -> Result<()> {
        let route = Route::Channel { channel_id: nonzero(thread.0).into() };
        self.call(Bucket::Channel(thread), request(Patch, route, &edit, None)).await.map(drop)
    }

    /// A refusal for any other reason says nothing of the member, who is taken to be there.
    pub async fn has_left(&self, server: ServerId, user: UserId) -> Result<bool> {
        let route = Route::GuildMember {
            guild_id: nonzero(server.0).into(),
            user_id: nonzero(user.0).into(),
        };
        match self.call(Bucket::Members(server), Request::new(route, Get)).await {
            Err(ApiError::Refused { cause, .. }) => Ok(cause == Cause::MemberGone),
            found => found.map(|_| false),
        }
    }

    pub async fn open_direct_channel(&self, user: UserId) -> Result<ChannelId> {
        let body = json!({ "recipient_id": user.to_string() });
        let open = request(Post, Route::UserMeDmChannels, &body, None);
        created_id(&self.call(Bucket::DirectChannels, open).await?).map(ChannelId)
    }
}

fn message_route(Posted { channel, message }: Posted) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: nonzero(channel.0).into(),
        message_id: nonzero(message.0).into(),
    }
}
