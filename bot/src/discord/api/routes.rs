//! What the bot asks of Discord in its own name.

use std::time::Duration;

use reqwest::header::AUTHORIZATION;
use serde::Deserialize;
use serde_json::json;
use serenity::{
    all::{
        ApplicationId, AutoArchiveDuration, BotGateway, ChannelType, CreateCommand, CreateMessage,
        CreateThread, EditMessage, EditThread, Nonce,
    },
    http::{LightMethod::*, Request, Route},
};

use super::{
    Api, ApiError, Bucket, Outgoing, Reservation,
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
}

type Result<T> = std::result::Result<T, ApiError>;

fn created_id(body: &[u8]) -> Result<i64> {
    Ok(parse::<Created>(body)?.id.into())
}

impl Api {
    pub async fn application(&self) -> Result<Application> {
        // serenity has no route for this.
        let request = self.client.get(format!("{}/api/v10/applications/@me", self.base()));
        let request = request.header(AUTHORIZATION, &self.authorisation);
        parse(&self.send(&self.limits.reserve(Bucket::Application)?, request).await?)
    }

    pub async fn gateway_advice(&self) -> Result<BotGateway> {
        parse(&self.call(Bucket::Gateway, Request::new(Route::GatewayBot, Get)).await?)
    }

    pub async fn replace_commands(
        &self,
        application_id: ApplicationId,
        commands: &[CreateCommand],
    ) -> Result<()> {
        let route = Route::Commands { application_id };
        self.call(Bucket::Commands, request(Put, route, &commands, None)).await.map(drop)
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
        let body = fill!(CreateMessage::new(), message)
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
        let edit = request(Patch, message_route(posted), &fill!(EditMessage::new(), message), None);
        self.call(Bucket::Edits(posted.channel), edit).await.map(drop)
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
        let (route, body) = match under.map(|message| nonzero(message.0).into()) {
            Some(message_id) => (Route::ChannelMessageThreads { channel_id, message_id }, body),
            None => (Route::ChannelThreads { channel_id }, body.kind(ChannelType::PublicThread)),
        };
        let reserved =
            self.limits.reserve_soon(Bucket::NewThreads(server), THREAD_PATIENCE).await?;
        let created = self.send(&reserved, self.build(request(Post, route, &body, None))?).await?;
        created_id(&created).map(ChannelId)
    }

    pub async fn reopen_thread(&self, thread: ChannelId) -> Result<()> {
        self.edit_thread(thread, EditThread::new().archived(false)).await
    }

    async fn edit_thread(&self, thread: ChannelId, edit: EditThread<'_>) -> Result<()> {
        let route = Route::Channel { channel_id: nonzero(thread.0).into() };
        self.call(Bucket::Channel(thread), request(Patch, route, &edit, None)).await.map(drop)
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
