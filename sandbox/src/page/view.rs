//! All that one member sees, sent again whenever anything changes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::atomic::Ordering,
};

use axum::{
    Json,
    extract::{Query, State},
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Channel, ChannelId, ChannelKind, Message, Permissions, Sandbox, UserId, world::World};

/// Older messages are left out.
const HISTORY: usize = 500;

#[derive(Deserialize)]
pub struct Wanted {
    member: Option<UserId>,
    channel: Option<ChannelId>,
    /// The version that the page already shows. The reply waits for another.
    after: Option<u64>,
}

pub async fn serve(State(sandbox): State<Sandbox>, Query(wanted): Query<Wanted>) -> Json<Value> {
    let version = || sandbox.shared.version.load(Ordering::SeqCst);
    let news = sandbox.try_wait_for(|| Some(version()).filter(|now| Some(*now) != wanted.after));
    let version = news.await.unwrap_or_else(|_| version());
    let mut view = view(&mut sandbox.shared.world(), &wanted);
    view["version"] = version.into();
    view["buttons"] = sandbox.page_buttons().iter().map(|it| it.label.as_str()).collect();
    Json(view)
}

/// A member or channel that is not there gives way to the first that is.
fn view(world: &mut World, wanted: &Wanted) -> Value {
    let people = world.users.iter().filter(|(_, user)| !user.is_bot);
    let people: BTreeSet<_> = people.map(|(id, _)| *id).collect();
    let me = wanted.member.filter(|id| people.contains(id)).or(people.first().copied());
    let Some(me) = me else { return json!({ "error": "This sandbox has no members yet." }) };
    let dm = world.open_dm(me).ok();
    let world = &*world;

    let ids =
        world.servers.values().flat_map(|server| &server.channels).chain(&dm).chain(&world.chats);
    let channels = ids.filter_map(|id| world.channel(*id));
    let channels: Vec<_> = channels.filter(|channel| world.can_see(me, channel)).collect();
    let open = channels.iter().find(|channel| Some(channel.id) == wanted.channel);
    let open = open.or(channels.first());
    let user_commands = open.map(|channel| user_commands(world, channel, me));
    let here = open.and_then(|channel| channel.server).map(|id| &world.servers[&id]);
    let present: Vec<_> = match here {
        Some(server) => server.members.keys().collect(),
        None => open.into_iter().flat_map(|channel| &channel.members).collect(),
    };
    let roles = here.into_iter().flat_map(|server| &server.roles);
    let open = open.map(|channel| channel.id);
    let newest = open.into_iter().flat_map(|id| world.history(id, me).rev()).take(HISTORY);
    let mut messages: Vec<_> = newest.map(|message| message_json(world, message)).collect();
    messages.reverse();

    let servers = world.servers.values().filter(|server| server.members.contains_key(&me));

    let commands = world.commands.as_deref().unwrap_or_default().iter();
    let names: BTreeMap<_, _> = world.users.iter().map(|(id, user)| (id, &user.name)).collect();
    json!({
        "me": me,
        "channel": open,
        "hint": world.options.page_hint,
        "languages": languages(world),
        "names": names,
        "present": present,
        "roles": roles.clone().map(|(id, role)| (id.to_string(), role.name.as_str())).collect::<Value>(),
        "account": {
            "roles": roles.filter(|(_, role)| role.holders.contains(&me)).map(|(id, _)| id).collect::<Vec<_>>(),
            "accepts_dms": world.users[&me].accepts_dms,
            "has_app": world.allows_user_installs().then_some(world.users[&me].has_app),
        },
        "commands": commands.map(|it| (it.id.to_string(), it.root.name.as_str())).collect::<Value>(),
        "user_commands": user_commands.unwrap_or_default(),
        "skipped_ms": world.ids.skipped.as_millis() as u64,
        "members": people.iter().map(|id| member_json(world, *id)).collect::<Value>(),
        "servers": servers.map(|it| json!({ "id": it.id, "name": it.name, "has_bot": it.has_bot })).collect::<Value>(),
        "channels": channels.iter().map(|it| channel_json(world, it, me)).collect::<Value>(),
        "messages": messages,
    })
}

/// The names of those that this member is offered here.
fn user_commands<'a>(world: &'a World, channel: &Channel, me: UserId) -> Vec<&'a str> {
    let commands = world.commands.as_deref().unwrap_or_default().iter();
    let offered = commands.filter(|it| it.is_user_command && world.offers(it, me, channel));
    offered.map(|command| command.root.name_in(&world.users[&me].locale)).collect()
}

/// English, those that members speak, and those into which commands are translated.
pub fn languages(world: &World) -> BTreeSet<&str> {
    let roots = world.commands.as_deref().unwrap_or_default().iter().map(|command| &command.root);
    let translated = roots.flat_map(|root| root.description_localizations.keys());
    let spoken = world.users.values().flat_map(|user| [&user.locale, &user.first_locale]);
    translated.chain(spoken).map(String::as_str).collect()
}

fn member_json(world: &World, id: UserId) -> Value {
    let user = &world.users[&id];
    let mut roles = world.servers.values().filter_map(|server| server.members.get(&id));
    let pings = user.pings.iter().filter(|ping| world.messages.contains_key(&ping.id));
    json!({
        "id": id,
        "name": user.name,
        "locale": user.locale,
        "administrator": roles.any(|role| role.allow(Permissions::ADMINISTRATOR)),
        "pings": pings.map(|it| json!({ "channel": it.channel, "message": it.id })).collect::<Value>(),
    })
}

fn channel_json(world: &World, channel: &Channel, me: UserId) -> Value {
    // A DM between members goes by the other's name.
    let other = channel.members.iter().find(|id| **id != me && channel.kind == ChannelKind::Direct);
    json!({
        "id": channel.id,
        "name": other.map_or(&channel.name, |id| &world.users[id].name),
        "kind": channel.kind as u8,
        "server": channel.server,
        "parent": channel.parent,
        "archived": channel.archived,
        "locked": channel.locked,
        "newest": world.history(channel.id, me).next_back().map(|message| message.id),
    })
}

fn message_json(world: &World, message: &Message) -> Value {
    let mut json = world.message_json(message);
    json["pinged"] = json!(message.pinged);
    if let Some((user, command)) = &message.invoked_by {
        json["interaction"] = json!({ "name": command, "user": world.user_json(*user) });
    }
    json
}
