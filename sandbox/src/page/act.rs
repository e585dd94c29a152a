//! What a member does on the page, carried out through the story API.

use axum::{
    Json,
    extract::{Request, State},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    seat::{Pick, Seat, answer, with_picks},
    view,
};
use crate::{
    Action, Answer, Error, File, Member, Message, MessageId, RoleId, Sandbox, UserId,
    error::not_sent, rest::body,
};

#[derive(Deserialize)]
struct Order {
    #[serde(flatten)]
    seat: Seat,
    #[serde(flatten)]
    deed: Deed,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Deed {
    Say {
        text: String,
    },
    Command {
        line: String,
        picks: Vec<Pick>,
    },
    #[serde(rename = "user-command")]
    UserCommand {
        name: String,
        target: UserId,
    },
    Press {
        message: MessageId,
        control: String,
    },
    Select {
        message: MessageId,
        control: String,
        values: Vec<String>,
    },
    Submit {
        values: Vec<String>,
    },
    Dismiss {
        message: MessageId,
    },
    Speak {
        locale: String,
    },
    Button {
        index: usize,
    },
    Dm {
        with: UserId,
    },
    Install {
        on: bool,
    },
    Dms {
        on: bool,
    },
    Role {
        role: RoleId,
        on: bool,
    },
}

/// Takes JSON, or a form with files, as Discord's own endpoints do.
pub async fn serve(State(sandbox): State<Sandbox>, request: Request) -> Json<Value> {
    let outcome = async {
        let body = body::read(request, true).await.or_else(|it| not_sent(it.explanation()))?;
        let order = Order::deserialize(&body.json).or_else(|error| not_sent(error.to_string()))?;
        perform(&sandbox, &order.seat.take(&sandbox)?, order.deed, body.uploads).await
    };
    answer(outcome.await)
}

async fn perform(
    sandbox: &Sandbox,
    member: &Member,
    deed: Deed,
    files: Vec<File>,
) -> Result<Value, Error> {
    let seen = |id| -> Result<Message, Error> {
        let message = sandbox.message(id).filter(|message| message.is_visible_to(member.id()));
        message.ok_or_else(|| Error::NotSent("That message is gone.".into()))
    };
    let action = match deed {
        Deed::Command { line, picks } => {
            let attach = |action: Action, file: File| action.attach(&file.name, file.bytes);
            files.into_iter().fold(with_picks(member.command(&line), &picks), attach)
        }
        Deed::UserCommand { name, target } => {
            let target = Seat { member: target, channel: member.channel() }.take(sandbox)?;
            member.user_command(&name, &target)
        }
        Deed::Press { message, control } => member.press_id(&seen(message)?, &control),
        Deed::Select { message, control, values } => {
            member.select_many(&seen(message)?, &control, &borrowed(&values))
        }
        Deed::Submit { values } => {
            let modal = sandbox.shared.world().user_mut(member.id()).modal.clone();
            let Some(modal) = modal else { return not_sent("That form is no longer open.") };
            member.submit(&modal, &borrowed(&values))
        }
        Deed::Say { .. } if !files.is_empty() => {
            return not_sent("Only a command can take a file.");
        }
        Deed::Say { text } => return member.say(&text).map(|_| json!({})),
        Deed::Dismiss { message } => {
            if seen(message)?.is_private() {
                sandbox.delete_message(message);
            }
            return Ok(json!({}));
        }
        Deed::Button { index } => {
            // The lock is free again by the call, which may add a button.
            let button = sandbox.page_buttons().get(index).cloned();
            let Some(button) = button else { return not_sent("There is no such button.") };
            (button.on_press)(sandbox);
            return Ok(json!({}));
        }
        Deed::Dm { with } => {
            let other = Seat { member: with, channel: member.channel() }.take(sandbox)?;
            if with == member.id() {
                return not_sent("Choose someone else.");
            }
            return Ok(json!({ "channel": member.in_dms_with(&other).channel() }));
        }
        Deed::Install { on } => {
            sandbox.shared.change(|world| world.user_mut(member.id()).has_app = on);
            return Ok(json!({}));
        }
        Deed::Dms { on } => {
            sandbox.shared.change(|world| world.user_mut(member.id()).accepts_dms = on);
            return Ok(json!({}));
        }
        Deed::Role { role, on } => return hold_role(sandbox, member, role, on).map(|()| json!({})),
        Deed::Speak { locale } => {
            if !view::languages(&sandbox.shared.world()).contains(locale.as_str()) {
                return not_sent("That language is not on offer.");
            }
            member.set_locale(&locale);
            return Ok(json!({}));
        }
    };
    let Answer::Modal(modal) = action.until_acknowledged().try_send().await?.answer else {
        return Ok(json!({}));
    };
    let shown = json!({ "modal": { "title": modal.title, "inputs": modal.inputs } });
    sandbox.shared.world().user_mut(member.id()).modal = Some(modal);
    Ok(shown)
}

fn borrowed(values: &[String]) -> Vec<&str> {
    values.iter().map(String::as_str).collect()
}

fn hold_role(sandbox: &Sandbox, member: &Member, role: RoleId, holds: bool) -> Result<(), Error> {
    sandbox.shared.change(|world| {
        let server = world.place_for(member.id(), member.channel())?.server;
        let role = server.and_then(|id| world.server_mut(id).roles.get_mut(&role));
        let Some(role) = role else { return not_sent("There is no such role here.") };
        role.set_holder(member.id(), holds);
        Ok(())
    })
}
