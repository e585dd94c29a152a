//! Writes down what members do, and every message that it makes or changes.

use std::{cell::RefCell, collections::HashMap, fmt::Write, ops::Deref};

use attangle::model::Span;
use attangle_sandbox::{Action, Member, Message, MessageId, Reply};
use regex::{Captures, Regex};

use crate::support::World;

pub struct Transcript {
    world: World,
    text: RefCell<String>,
    /// Each message as it was last written down.
    seen: RefCell<HashMap<MessageId, String>>,
}

impl Deref for Transcript {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl Transcript {
    pub async fn new(locale: &str) -> Self {
        let world = World::new().await;
        world.server.set_locale(locale);
        for member in [&world.alice, &world.bob, &world.carol] {
            member.set_locale(locale);
        }
        Self { world, text: RefCell::default(), seen: RefCell::default() }
    }

    pub async fn run(&self, member: &Member, line: &str) -> Reply {
        self.note(&format!("{}: {line}", member.name()), member.command(line)).await
    }

    /// Presses the first button whose id has `control` in it, whatever its label's language.
    pub async fn press(&self, member: &Member, message: &Message, control: &str) -> Reply {
        let mut ids = message.buttons().into_iter().filter_map(|button| button.custom_id);
        let id = ids.find(|id| id.contains(control));
        let id = id.unwrap_or_else(|| panic!("no {control} under:\n{}", write(message)));
        self.note(&format!("{} presses {control}", member.name()), member.press_id(message, &id))
            .await
    }

    pub async fn choose(&self, member: &Member, board: &Message, mv: &str) -> Reply {
        let choice = crate::support::choose(member, board, &format!("\"{mv}\"")).unwrap();
        self.note(&format!("{} chooses {mv}", member.name()), choice).await
    }

    pub async fn suggest(&self, member: &Member, line: &str) {
        let reply = member.autocomplete(line).await;
        let choices =
            reply.choices().iter().take(3).map(|it| format!("{} = {}", it.name, it.value));
        self.add(&format!("{} types {line}", member.name()), choices.collect());
    }

    pub async fn pass_hours(&self, hours: i64) {
        for _ in 0..hours {
            self.world.pass(Span::hours(1)).await;
        }
        self.add(&format!("{hours} hours pass"), self.changes());
    }

    /// The newest public message where a game is played.
    pub async fn newest_in(&self, number: i64) -> Message {
        self.sandbox.messages(self.at_game(&self.alice, number).await.channel()).pop().unwrap()
    }

    pub async fn at_game(&self, member: &Member, number: i64) -> Member {
        member.at(attangle_sandbox::ChannelId(self.stored(number).await.place.current.0 as u64))
    }

    /// Does something whose messages are shown elsewhere, or depend on the engine's strength.
    pub async fn unrecorded<T>(&self, action: impl AsyncFnOnce(&World) -> T) -> T {
        let outcome = action(&self.world).await;
        self.changes();
        outcome
    }

    async fn note(&self, deed: &str, action: Action) -> Reply {
        let reply = self.act(action).await;
        self.add(deed, self.changes());
        reply
    }

    fn add(&self, deed: &str, entries: Vec<String>) {
        let mut text = self.text.borrow_mut();
        writeln!(text, "======== {deed}").unwrap();
        for entry in entries {
            writeln!(text, "{entry}").unwrap();
        }
    }

    /// Sorted, since deliveries to different places run side by side.
    fn changes(&self) -> Vec<String> {
        let general = self.server.general();
        let threads = self.sandbox.threads(general);
        let places = threads.iter().map(|thread| (thread.id, thread.name.as_str()));
        let mut changes = Vec::new();
        for member in [&self.alice, &self.bob, &self.carol] {
            let mut readable = vec![("a direct message", member.dms())];
            for (place, name) in places.clone().chain([(general, "general")]) {
                readable.push((name, member.at(place).messages()));
            }
            for (place, messages) in readable {
                for message in messages {
                    let written = write(&message);
                    match self.seen.borrow_mut().insert(message.id, written.clone()) {
                        Some(before) if before == written => {}
                        Some(_) => changes.push(format!("-- edited in {place}{written}")),
                        None => changes.push(format!("-- new in {place}{written}")),
                    }
                }
            }
        }
        changes.sort();
        changes
    }

    /// The text, with members' names for their ids and no other id of Discord's.
    pub fn finish(self) -> String {
        let members = [&self.alice, &self.bob, &self.carol];
        let mask = |id: &Captures| {
            let member = members.iter().find(|member| member.id().to_string() == id[0]);
            member.map_or("ID".to_owned(), |member| member.name())
        };
        Regex::new(r"\d{15,}").unwrap().replace_all(&self.text.borrow(), mask).into_owned()
    }
}

fn write(message: &Message) -> String {
    let mut text = String::new();
    if let Some(reader) = message.private_to {
        write!(text, ", for {reader} alone").unwrap();
    }
    for user in &message.pinged {
        write!(text, ", pinging {user}").unwrap();
    }
    write!(text, "\n{}", message.content).unwrap();
    for file in &message.files {
        write!(text, "\n  file {}: {}", file.name, file.alt_text.as_deref().unwrap_or("")).unwrap();
    }
    for row in message.components.iter() {
        let parts: Vec<_> = row["components"].as_array().unwrap().iter().map(control).collect();
        write!(text, "\n  {}", parts.join(" ")).unwrap();
    }
    text
}

fn control(part: &serde_json::Value) -> String {
    let field = |names: [&str; 3]| names.iter().find_map(|name| part[name].as_str()).unwrap_or("");
    let options = part["options"].as_array().into_iter().flatten();
    // A board's moves are all alike.
    let is_a_move = |option: &serde_json::Value| option["value"].to_string().contains("Move");
    let options = options
        .enumerate()
        .filter(|(index, it)| *index < 2 || !is_a_move(it))
        .map(|(_, it)| control(it));
    let style = ["", "primary ", "", "success ", "danger ", ""];
    format!(
        "[{}{}{} | {}{}]",
        if part["disabled"] == true { "disabled " } else { "" },
        style[part["style"].as_u64().unwrap_or(0) as usize],
        field(["label", "placeholder", ""]),
        field(["custom_id", "url", "value"]),
        options.collect::<String>(),
    )
}
