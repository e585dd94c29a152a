//! Turns what a member does into an interaction, and waits for the bot's answer.

use std::{panic::Location, pin::Pin, time::Instant};

use axum::body::Bytes;
use serde_json::Value;
use tokio::{sync::watch, time::timeout};

use super::{
    controls,
    deed::{Deed, Extras},
    payload::Occasion,
    reply::Sent,
    resolve::Resolver,
    slash,
};
use crate::{
    Answer, Channel, ChannelId, Choice, Error, File, Member, Reply, UserId,
    error::not_sent,
    id,
    install::Installs,
    message::Origin,
    world::{Interaction, Progress, Trigger, World},
};

type Alteration = Box<dyn Fn(&mut Value) + Send + Sync>;

/// Something that a member is about to do. Awaiting it gives the bot's [`Reply`], or panics with
/// the reason why there is none; [`try_send`](Self::try_send) returns that reason instead.
#[must_use = "nothing is sent until the action is awaited"]
pub struct Action {
    member: Member,
    deed: Deed,
    extras: Extras,
    alteration: Option<Alteration>,
    twice: bool,
    waits_out_deferral: bool,
    caller: &'static Location<'static>,
}

impl Action {
    #[track_caller]
    pub(super) fn new(member: &Member, deed: Deed) -> Self {
        Self {
            member: member.clone(),
            deed,
            extras: Extras::default(),
            alteration: None,
            twice: false,
            waits_out_deferral: true,
            caller: Location::caller(),
        }
    }

    /// Gives a file to the command's next attachment option.
    pub fn attach(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.extras.files.push(File::new(name.into(), Bytes::from(bytes.into())));
        self
    }

    /// Sets an option to exactly this text, whatever the line says.
    pub fn option(mut self, name: &str, value: &str) -> Self {
        self.extras.values.push((name.into(), value.into()));
        self
    }

    /// Sets an option by picking one of autocomplete's suggestions.
    pub fn pick(self, option: &str, choice: &Choice) -> Self {
        self.option(option, &choice.value_text())
    }

    /// Sends what the client would hold back: a command hidden from this member, a disabled
    /// control, a value not on offer, or a control on someone else's private message.
    pub fn forced(mut self) -> Self {
        self.extras.forced = true;
        self
    }

    /// Changes the interaction's JSON before it is sent. `alter` must not call the sandbox.
    pub fn altered(self, alter: impl Fn(&mut Value) + Send + Sync + 'static) -> Self {
        Self { alteration: Some(Box::new(alter)), ..self }
    }

    /// Delivers the same interaction twice in a row.
    pub fn twice(self) -> Self {
        Self { twice: true, ..self }
    }

    /// Resolves at the first response, even if that is a deferral.
    pub fn until_acknowledged(self) -> Self {
        Self { waits_out_deferral: false, ..self }
    }

    /// Sends it and waits for the answer.
    pub async fn try_send(self) -> Result<Reply, Error> {
        self.run().await
    }

    async fn run(&self) -> Result<Reply, Error> {
        let shared = &self.member.sandbox.shared;
        let (sent, mut progress) = shared.change(|world| self.dispatch(world))?;
        let deadline = shared.options.response_deadline;
        let _ = timeout(deadline, progress.wait_for(|it| it.acknowledged_after.is_some())).await;
        let acknowledged_after = {
            // A response accepted at the last instant is recorded before this lock is free.
            let _settled = shared.world();
            progress.borrow().acknowledged_after.ok_or(Error::NoResponse(deadline))?
        };
        if self.waits_out_deferral {
            let patience = shared.options.patience;
            let _ = timeout(patience, progress.wait_for(|it| it.answer.is_some())).await;
            progress.borrow().answer.as_ref().ok_or(Error::NeverCompleted(patience))?;
        }
        let Progress { deferred, updated, answer, .. } = progress.borrow().clone();
        let (answer, elapsed) = answer.unwrap_or((Answer::Nothing, acknowledged_after));
        Ok(Reply { answer, deferred, updated, acknowledged_after, elapsed, sent })
    }

    fn dispatch(&self, world: &mut World) -> Result<(Sent, watch::Receiver<Progress>), Error> {
        let channel = self.place(world)?;
        let (trigger, data) = self.data(&mut Resolver::new(world, self.member.user, &channel))?;
        let installs = self.installs(world, &channel, &data);
        let id = world.ids.next();
        let occasion = Occasion {
            user: self.member.user,
            channel: &channel,
            trigger: &trigger,
            installs,
            source: self.deed.source(),
        };
        let mut payload = occasion.payload(world, id, data);
        if let Some(alter) = &self.alteration {
            alter(&mut payload);
        }
        let payload = payload.to_string();
        if world.application.interactions_endpoint_url.is_some() {
            return Err(Error::Offline);
        }
        world.reopen(channel.id);

        if let Some(resumable) = world.faults.gateway_drop() {
            world.gateway.drop_all(resumable);
        }
        let shard = world.gateway.shard_of(channel.server);
        let twice = self.twice || world.faults.repeats_interaction();
        for _ in 0..=u8::from(twice) {
            if !world.gateway.send(shard, "INTERACTION_CREATE", &payload) {
                return Err(Error::Offline);
            }
        }
        let (progress, receiver) = watch::channel(Progress::default());
        let origin = Origin {
            id,
            kind: trigger.number(),
            user: self.member.user,
            installs,
            source: self.deed.source().map(|message| message.id),
            original: None,
            opener: match &self.deed {
                Deed::Submit(modal, _) => Some(Box::new(modal.opener.clone())),
                _ => None,
            },
        };
        let interaction = Interaction {
            trigger,
            origin,
            channel: channel.id,
            is_revoked: false,
            forces_privacy: world.forces_privacy(self.member.user, &channel, installs),
            created: Instant::now(),
            upload_limit: world.upload_limit.reported,
            original: None,
            follow_ups: Vec::new(),
            disturbed: twice || !world.gateway.is_connected(shard),
            progress,
        };
        world.remember_interaction(id, interaction);
        let sandbox = self.member.sandbox.clone();
        Ok((Sent { sandbox, id, shard, payload: payload.into() }, receiver))
    }

    /// Given a command's `data`, only those of the kinds for which it is registered.
    fn installs(&self, world: &World, channel: &Channel, data: &Value) -> Installs {
        match (&self.deed, self.deed.source()) {
            (Deed::Submit(modal, _), _) => modal.opener.installs,
            (_, Some(source)) => world.installs_for_control(self.member.user, channel, source),
            (_, None) => {
                let all = world.installs(self.member.user, channel);
                let mut commands = world.commands.as_deref().unwrap_or_default().iter();
                let command = commands.find(|it| Some(it.id) == id::number(&data["id"]));
                command.map_or(all, |command| all.among(&command.integration_types))
            }
        }
    }

    /// The channel in which this happens, if it can.
    fn place(&self, world: &World) -> Result<Channel, Error> {
        let source = self.deed.source();
        let id = match &self.deed {
            Deed::Submit(modal, _) => modal.channel,
            _ => source.map_or(self.member.channel, |message| message.channel),
        };
        let channel = world.place_for(self.member.user, id)?;
        let is_typed =
            matches!(self.deed, Deed::Command(_) | Deed::Autocomplete(_) | Deed::UserCommand(..));
        if self.installs(world, channel, &Value::Null).is_empty() {
            not_sent("The application is neither added here nor on this member's account.")
        } else if channel.archived && is_typed {
            not_sent("This thread is archived. Post in it to reopen it.")
        } else if !self.extras.forced && source.is_some_and(|m| !m.is_visible_to(self.member.user))
        {
            not_sent("That message is private to someone else.")
        } else {
            Ok(channel.clone())
        }
    }

    fn data(&self, resolver: &mut Resolver) -> Result<(Trigger, Value), Error> {
        let forced = self.extras.forced;
        let (trigger, mut data) = match &self.deed {
            Deed::Command(line) => slash::command(resolver, line, &self.extras)?,
            Deed::Autocomplete(line) => slash::autocomplete(resolver, line, &self.extras)?,
            Deed::UserCommand(name, target) => {
                slash::user_command(resolver, name, *target, forced)?
            }
            Deed::Press(message, label) => {
                (Trigger::Component, controls::press(message, label, forced)?)
            }
            Deed::PressId(_, id) => (Trigger::Component, controls::press_id(id)),
            Deed::Select(message, menu, choices) => {
                (Trigger::Component, controls::select(resolver, message, menu, choices, forced)?)
            }
            Deed::Submit(modal, values) => {
                (Trigger::Modal, controls::submit(modal, values, forced)?)
            }
        };
        if !resolver.resolved.is_null() {
            data["resolved"] = resolver.resolved.take();
        }
        Ok((trigger, data))
    }
}

impl IntoFuture for Action {
    type Output = Reply;
    type IntoFuture = Pin<Box<dyn Future<Output = Reply> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let result = self.run().await;
            let describe = |_| format!("{} {}", self.member.name(), self.deed);
            let what = result.as_ref().err().map(describe).unwrap_or_default();
            self.member.sandbox.expect(result, &what, self.caller)
        })
    }
}

impl World {
    /// The channel, if this member can do anything there.
    pub(crate) fn place_for(&self, user: UserId, id: ChannelId) -> Result<&Channel, Error> {
        let Some(channel) = self.channel(id).filter(|channel| self.can_see(user, channel)) else {
            return not_sent("That channel is gone or out of sight.");
        };
        if channel.server.is_some_and(|server| self.servers[&server].in_outage) {
            not_sent("This server is unavailable.")
        } else if !channel.kind.holds_messages() {
            not_sent("This channel holds no messages.")
        } else if self.is_locked_for(user, channel) {
            not_sent("This thread is locked.")
        } else {
            Ok(channel)
        }
    }
}
