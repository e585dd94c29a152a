//! What is done about each event.

use std::{
    collections::HashSet,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::SeqCst},
    },
};

use serenity::all::{ChannelType, Context, Event, Guild, Interaction, RawEventHandler, Ready};
use tokio::{runtime::Handle, sync::Notify};

use super::hearing::Hearing;
use crate::{
    club::{Result, community, presence, upkeep},
    discord::{
        Bot,
        api::{Salvaged, salvage},
        dispatch,
        interaction::Request,
    },
    model::{ChannelId, ClubId, Language, Time},
};

pub struct Events {
    pub bot: Arc<Bot>,
    /// The bot's own runtime, so that work outlives the connection that brought it.
    pub runtime: Handle,
    pub greetings: Arc<Greetings>,
}

#[derive(Default)]
pub struct Greetings {
    /// Told when a shard has connected or resumed.
    pub heard: Notify,
    /// How many sessions have begun.
    pub sessions: AtomicU32,
    pub hearing: Hearing,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        self.greetings.hearing.note_event(context.shard_id);
        if matches!(event, Event::Ready(_) | Event::Resumed(_)) {
            self.greetings.sessions.fetch_add(matches!(event, Event::Ready(_)).into(), SeqCst);
            self.greetings.heard.notify_one();
        }
        let bot = Arc::clone(&self.bot);
        self.bot.handlers.spawn_on(async move { handle(&bot, event).await }, &self.runtime);
    }
}

async fn handle(bot: &Bot, event: Event) {
    match &event {
        Event::GuildCreate(it) => {
            bot.server_names.lock().insert(ClubId(it.guild.id.into()), it.guild.name.clone())
        }
        Event::GuildUpdate(it) => {
            bot.server_names.lock().insert(ClubId(it.guild.id.into()), it.guild.name.clone())
        }
        _ => None,
    };
    let noted = match event {
        Event::InteractionCreate(event) => return interact(bot, event.interaction).await,
        // A server that is having an outage has not removed the bot.
        Event::GuildDelete(event) if event.guild.unavailable => {
            return presence::note_unavailable(&bot.app, ClubId(event.guild.id.into()));
        }
        // READY has told of it, and it will be created again when it is back.
        Event::Unknown(event) if event.value["unavailable"] == true => Ok(()),
        Event::Unknown(event) => match salvage(&event.kind, event.value) {
            Salvaged::Interaction(interaction) => return interact(bot, *interaction).await,
            Salvaged::Joined(server) => set_membership(bot, server.into(), true).await,
            unreadable => {
                // Its contents may hold a token and members' names.
                tracing::warn!(event = event.kind, "cannot read an event");
                if let Salvaged::Unreadable(token, language) = unreadable {
                    Box::pin(dispatch::apologise(bot, token, language)).await;
                }
                Ok(())
            }
        },
        Event::Ready(event) => reconcile(bot, &event.ready).await,
        Event::GuildCreate(event) => join(bot, &event.guild).await,

        Event::GuildDelete(event) => {
            set_membership(bot, ClubId(event.guild.id.into()), false).await
        }
        _ => Ok(()),
    };
    if let Err(error) = noted {
        tracing::error!("cannot note a change of servers: {error}");
    }
}

async fn interact(bot: &Bot, interaction: Interaction) {
    if let Some(server) = interaction.guild_id() {
        // If this fails, the server's clocks stay stopped until the next.
        Box::pin(presence::note_available(&bot.app, ClubId(server.into()))).await.ok();
    }
    if let Some(request) = Request::new(interaction, |server| bot.joined.lock().contains(&server)) {
        // Boxed, so that a burst of other events doesn't each take room for an interaction.
        Box::pin(dispatch::handle(bot, request)).await;
    }
}

/// Discord sends a server both when it adds the bot and after each new connection.
async fn join(bot: &Bot, server: &Guild) -> Result<()> {
    const CHANNELS_TRIED: usize = 4;
    let club = ClubId(server.id.into());
    set_membership(bot, club, true).await?;
    let mut channels: Vec<_> =
        server.channels.values().filter(|it| it.kind == ChannelType::Text).collect();
    channels.sort_by_key(|it| (Some(it.id) != server.system_channel_id, it.position, it.id));
    let channels = channels.iter().take(CHANNELS_TRIED).map(|it| ChannelId(it.id.into())).collect();
    let added_at = Time(server.joined_at.unix_timestamp() * 1000);
    Box::pin(community::greet(
        &bot.app,
        club,
        Language::for_locale(&server.preferred_locale),
        added_at,
        channels,
    ))
    .await
}

async fn set_membership(bot: &Bot, server: ClubId, is_member: bool) -> Result<()> {
    if is_member {
        bot.joined.lock().insert(server)
    } else {
        bot.joined.lock().remove(&server)
    };
    Box::pin(presence::note_available(&bot.app, server)).await?;
    Box::pin(upkeep::set_membership(&bot.app, server, is_member)).await
}

/// READY lists all of its shard's servers, those having an outage too.
async fn reconcile(bot: &Bot, ready: &Ready) -> Result<()> {
    let listed: HashSet<_> = ready.guilds.iter().map(|guild| ClubId(guild.id.into())).collect();
    let (shard, shards) = ready.shard.map_or((0, 1), |info| (info.id.0, info.total.max(1)));
    let is_on_shard = |server: ClubId| (server.0 >> 22) % i64::from(shards) == i64::from(shard);
    {
        let mut joined = bot.joined.lock();
        joined.retain(|&server| !is_on_shard(server));
        joined.extend(&listed);
    }
    for &server in &listed {
        presence::note_listed(&bot.app, server);
    }
    let is_listed = |server| is_on_shard(server).then(|| listed.contains(&server));
    Box::pin(upkeep::reconcile_clubs(&bot.app, is_listed)).await
}
