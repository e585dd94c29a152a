//! A small bot on serenity, which uses a little of everything.

use attangle_sandbox::Sandbox;
use serenity::{all::*, async_trait};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

/// The header of a PNG of 900 by 600 pixels.
pub const PICTURE: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x03\x84\0\0\x02\x58\x08\x03\0\0\0";

struct Toy {
    events: UnboundedSender<String>,
}

pub fn http(sandbox: &Sandbox) -> Http {
    HttpBuilder::new(sandbox.token())
        .proxy(sandbox.url())
        .ratelimiter_disabled(true)
        .application_id(sandbox.bot_id().get().into())
        .build()
}

/// Starts the bot, and gives the names of the gateway events that it understood.
pub async fn start(sandbox: &Sandbox) -> UnboundedReceiver<String> {
    let (events, heard) = unbounded_channel();
    let http = http(sandbox);
    Command::set_global_commands(&http, commands()).await.unwrap();
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS);
    let mut client = builder.raw_event_handler(Toy { events }).await.unwrap();
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
    tokio::spawn(async move { client.start_autosharded().await });
    sandbox.wait_until_ready().await;
    heard
}

fn commands() -> Vec<CreateCommand> {
    let option = |kind, name: &str| CreateCommandOption::new(kind, name, "An option");
    let command = |name: &str| CreateCommand::new(name).description("A command");
    vec![
        command("invite").add_option(option(CommandOptionType::User, "guest").required(true)),
        command("fruit")
            .add_option(option(CommandOptionType::String, "name").set_autocomplete(true)),
        command("read").add_option(option(CommandOptionType::Attachment, "file")),
        command("slow"),
        command("where"),
    ]
}

#[async_trait]
impl RawEventHandler for Toy {
    async fn raw_event(&self, context: Context, event: Event) {
        let _ = self.events.send(event.name().unwrap_or("UNKNOWN".into()));
        let Event::InteractionCreate(event) = event else { return };
        // A repeated interaction's second response fails, as it should.
        let _ = match event.interaction {
            Interaction::Command(command) => run(&context.http, &command).await,
            Interaction::Component(control) => {
                control.create_response(&context.http, operate(&control)).await
            }
            Interaction::Autocomplete(typing) => {
                typing.create_response(&context.http, suggest(&typing)).await
            }
            Interaction::Modal(modal) => modal.create_response(&context.http, thank(&modal)).await,
            _ => Ok(()),
        };
    }
}

fn text(content: impl Into<String>) -> CreateInteractionResponseMessage {
    CreateInteractionResponseMessage::new().content(content)
}

async fn run(http: &Http, command: &CommandInteraction) -> serenity::Result<()> {
    let message = match command.data.options().first().map(|option| &option.value) {
        Some(ResolvedValue::User(guest, Some(_))) => invitation(guest),
        Some(ResolvedValue::String(name)) => text(*name).ephemeral(true),
        Some(ResolvedValue::Attachment(file)) => {
            text(String::from_utf8(file.download().await?).unwrap())
        }
        _ if command.data.name == "slow" => return dawdle(http, command).await,
        _ => {
            let channel = command.channel.as_ref().unwrap();
            let permissions = command.member.as_ref().and_then(|member| member.permissions);
            text(format!(
                "{:?} {} {:?} admin={:?} files={}",
                channel.kind,
                command.locale,
                command.guild_locale,
                permissions.map(Permissions::administrator),
                command.app_permissions.unwrap().attach_files(),
            ))
        }
    };
    command.create_response(http, CreateInteractionResponse::Message(message)).await
}

fn invitation(guest: &User) -> CreateInteractionResponseMessage {
    let options = vec![CreateSelectMenuOption::new("Tea", "tea")];
    let drinks = CreateSelectMenu::new("drink", CreateSelectMenuKind::String { options });
    let friends =
        CreateSelectMenu::new("friend", CreateSelectMenuKind::User { default_users: None });
    text(format!("Come, {}", guest.mention()))
        .add_file(CreateAttachment::bytes(PICTURE, "map.png").description("The way"))
        .components(vec![
            CreateActionRow::Buttons(vec![
                CreateButton::new("accept").label("Accept"),
                CreateButton::new("excuse").label("Excuse"),
                CreateButton::new_link("https://discord.com/channels/1/2").label("Venue"),
            ]),
            CreateActionRow::SelectMenu(drinks.placeholder("Drink")),
            CreateActionRow::SelectMenu(friends.placeholder("Friend")),
        ])
}

async fn dawdle(http: &Http, command: &CommandInteraction) -> serenity::Result<()> {
    let content = format!("Done, {}", command.user.mention());
    command.defer_ephemeral(http).await?;
    command.edit_response(http, EditInteractionResponse::new().content(&content)).await?;
    command
        .create_followup(http, CreateInteractionResponseFollowup::new().content(content))
        .await?;
    Ok(())
}

fn operate(control: &ComponentInteraction) -> CreateInteractionResponse {
    match &control.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            CreateInteractionResponse::Message(text(values.join(" ")))
        }
        ComponentInteractionDataKind::UserSelect { values } => {
            CreateInteractionResponse::Message(text(values[0].to_string()))
        }
        _ if control.data.custom_id == "excuse" => {
            let input = CreateInputText::new(InputTextStyle::Short, "Why", "why").max_length(10);
            let rows = vec![CreateActionRow::InputText(input)];
            CreateInteractionResponse::Modal(CreateModal::new("form", "Excuse").components(rows))
        }
        _ => CreateInteractionResponse::UpdateMessage(text("Accepted").components(Vec::new())),
    }
}

fn suggest(typing: &CommandInteraction) -> CreateInteractionResponse {
    let typed = typing.data.autocomplete().unwrap().value;
    let fruit = ["Pear", "Plum", "Fig"].into_iter().filter(|name| name.starts_with(typed));
    let choices = fruit.map(|name| AutocompleteChoice::new(name, format!("name:{name}")));
    CreateInteractionResponse::Autocomplete(
        CreateAutocompleteResponse::new().set_choices(choices.collect()),
    )
}

fn thank(modal: &ModalInteraction) -> CreateInteractionResponse {
    let ActionRowComponent::InputText(input) = &modal.data.components[0].components[0] else {
        panic!("the form holds a text input");
    };
    CreateInteractionResponse::UpdateMessage(text(input.value.clone().unwrap()))
}
