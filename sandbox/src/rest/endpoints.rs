//! What each route does.

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::body::Body;
use crate::{
    ChannelId, File, MessageId, Permissions, Route, ServerId, UserId,
    check::{Field, message::MAX_FILE_BYTES},
    id::{self, BOT},
    rejection::{self, Outcome, Rejection},
    route::Target,
    sessions::DAILY_STARTS,
    world::{Draft, World},
};

pub fn perform(world: &mut World, target: Target, body: &Body) -> Outcome<Response> {
    if target.application.is_some_and(|application| application != BOT) {
        return Err(rejection::UNKNOWN_APPLICATION);
    }
    check_uploads(world, target, &body.uploads)?;
    let draft = Draft { body: Field::root(&body.json), uploads: &body.uploads };
    let json = match target {
        Target { route: Route::Attachment, .. } => return Ok(download(world, target.file)),
        Target { interaction: Some(id), .. } => interaction(world, id, target, draft)?,
        Target { channel: Some(id), message: Some(message), .. } => {
            about_message(world, target.route, id, message, draft)?
        }
        Target { channel: Some(id), .. } => about_channel(world, id, target, draft)?,
        Target { server: Some(id), .. } => about_server(world, id, target)?,
        _ => Some(about_bot(world, target, &draft.body)?),
    };
    Ok(json
        .map_or_else(|| StatusCode::NO_CONTENT.into_response(), |json| Json(json).into_response()))
}

/// A file is the bot's mistake only if it passes the limit that the bot could have known.
fn check_uploads(world: &World, target: Target, uploads: &[File]) -> Outcome<()> {
    let largest = uploads.iter().map(|file| file.size).max().unwrap_or(0);
    if largest <= world.upload_limit.enforced {
        return Ok(());
    }
    let interaction = target.interaction.and_then(|id| world.interactions.get(&id));
    let known = interaction.map_or(MAX_FILE_BYTES, |interaction| interaction.upload_limit);
    Err(Rejection { is_mistake: largest > known, ..rejection::TOO_LARGE })
}

fn about_server(world: &mut World, id: ServerId, target: Target) -> Outcome<Option<Value>> {
    match (target.user, target.role) {
        (Some(user), Some(role)) => {
            world.set_role(id, user, role, target.route == Route::AddRole).map(|()| None)
        }
        (Some(user), None) => {
            let mut member = world.member_json(id, user, world.membership(id, user)?);
            // Only interactions carry a member's permissions.
            member.as_object_mut().and_then(|fields| fields.remove("permissions"));
            Ok(Some(member))
        }
        _ if target.route == Route::GetServer => {
            let mut server = world.server_json(world.server_access(id)?);
            // Only the gateway tells of these.
            let unsent = ["members", "channels", "threads", "joined_at", "member_count"];
            if let Some(fields) = server.as_object_mut() {
                fields.retain(|key, _| !unsent.contains(&key.as_str()));
            }
            Ok(Some(server))
        }
        _ => Ok(Some(world.server_access(id)?.roles_json())),
    }
}

fn about_bot(world: &mut World, target: Target, body: &Field) -> Outcome<Value> {
    Ok(match target.route {
        Route::Gateway => json!({ "url": world.gateway_url() }),
        Route::GatewayBot => json!({
            "url": world.gateway_url(),
            "shards": world.options.shards,
            "session_start_limit": {
                "total": DAILY_STARTS,
                "remaining": world.gateway.starts_left,
                "reset_after": 86_400_000,
                "max_concurrency": 1,
            },
        }),
        Route::CurrentUser => world.user_json(BOT),
        Route::Application => world.application_json(),
        Route::GetCommands => world.list_commands(target.with_localizations),
        Route::RegisterCommands => world.register(body).map(|()| world.list_commands(true))?,
        _ => {
            let recipient = body.get("recipient_id");
            let user =
                id::number(recipient.value).ok_or_else(|| recipient.reject("Must be an id."))?;
            let channel = world.open_dm_as_bot(UserId(user))?;
            channel_json(world, channel)?
        }
    })
}

fn interaction(world: &mut World, id: u64, target: Target, draft: Draft) -> Outcome<Option<Value>> {
    let message = match target.route {
        Route::Callback => {
            let message = world.respond(id, draft)?;
            return Ok(target.with_response.then(|| callback_json(world, id, message, draft)));
        }
        Route::FollowUp => world.follow_up(id, draft)?,
        Route::DeleteResponse => {
            world.response(id, target.message).inspect_err(|_| world.end_in_silence(id))?
        }
        _ => world.response(id, target.message)?,
    };
    match target.route {
        Route::EditResponse => world.edit_response(id, message, draft)?,
        Route::DeleteResponse => world.delete_response(id, message),
        _ => {}
    }
    Ok(message_json(world, message))
}

fn callback_json(world: &World, id: u64, message: Option<MessageId>, draft: Draft) -> Value {
    json!({
        "interaction": {
            "id": id.to_string(),
            "type": world.interactions[&id].trigger.number(),
            "response_message_id": message,
        },
        "resource": {
            "type": draft.body.value["type"],
            "message": message.and_then(|message| message_json(world, message)),
        },
    })
}

fn about_channel(
    world: &mut World,
    id: ChannelId,
    target: Target,
    draft: Draft,
) -> Outcome<Option<Value>> {
    let channel = match (target.route, target.user) {
        (Route::CreateMessage, _) => {
            let message = world.create_message(id, draft)?;
            return Ok(message_json(world, message));
        }
        (Route::AddThreadMember, Some(user)) => {
            return world.add_thread_member(id, user).map(|()| None);
        }
        (Route::DeleteChannel, _) => {
            let thread = world.delete_thread(id)?;
            return Ok(Some(world.channel_json(&thread)));
        }
        (Route::StartThread, _) => world.start_thread(id, draft)?,
        (Route::EditChannel, _) => world.edit_thread(id, &draft.body).map(|()| id)?,
        _ => id,
    };
    channel_json(world, channel).map(Some)
}

fn about_message(
    world: &mut World,
    route: Route,
    channel: ChannelId,
    message: MessageId,
    draft: Draft,
) -> Outcome<Option<Value>> {
    match route {
        Route::StartThreadFromMessage => {
            let thread = world.start_thread_from(channel, message, &draft.body)?;
            return channel_json(world, thread).map(Some);
        }
        Route::Pin | Route::Unpin => {
            return world.set_pinned(channel, message, route == Route::Pin).map(|()| None);
        }
        Route::EditMessage => world.edit_own_message(channel, message, draft)?,
        Route::DeleteMessage if world.public_message(channel, message)?.author != BOT => {
            return Err(rejection::MISSING_PERMISSIONS);
        }
        Route::DeleteMessage => world.delete_message(message),
        _ => {
            world.access(channel, Permissions::READ_MESSAGE_HISTORY)?;
            world.public_message(channel, message)?;
        }
    }
    Ok(message_json(world, message))
}

/// `None` once it is deleted, which makes the reply empty.
fn message_json(world: &World, id: MessageId) -> Option<Value> {
    world.messages.get(&id).map(|message| world.message_json(message))
}

fn channel_json(world: &World, id: ChannelId) -> Outcome<Value> {
    world.access(id, Permissions::NONE).map(|channel| world.channel_json(channel))
}

fn download(world: &World, id: Option<u64>) -> Response {
    let Some(file) = id.and_then(|id| world.files.get(&id)) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, file.content_type()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "private, max-age=86400, immutable"),
    ];
    (headers, file.bytes.clone()).into_response()
}
