//! What the message box offers for a line typed so far.

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::seat::{Pick, Seat, answer, with_picks};
use crate::{
    Choice, Command, CommandOption, Error, OptionKind, Sandbox,
    story::{line::Line, resolve::Resolver},
};

const MAX_VALUES: usize = 25;

#[derive(Deserialize)]
pub struct Typing {
    #[serde(flatten)]
    seat: Seat,
    line: String,
    picks: Vec<Pick>,
}

#[derive(Default, Serialize)]
struct Offer {
    /// The command, once the line names one.
    command: Option<String>,
    description: String,
    /// The options not yet given.
    options: Vec<Value>,
    items: Vec<Item>,
    /// Set when the bot has suggestions to add.
    #[serde(skip)]
    question: Option<Question>,
}

/// Choosing it replaces the end of the line, `erase`, with `insert`.
#[derive(Serialize)]
struct Item {
    label: String,
    detail: String,
    erase: String,
    insert: String,
    /// The option and the value that the label stands for, if the bot suggested it.
    pick: Option<Value>,
}

/// An option whose value is being typed.
struct Question {
    option: String,
    /// Its name in the member's language.
    name: String,
    typed: String,
    erase: String,
}

impl Question {
    fn new(option: &CommandOption, typed: &str, text: &str, locale: &str) -> Self {
        let before = text[..text.len() - typed.len()].trim_end();
        let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let is_named = word.strip_suffix(':').is_some_and(|name| option.is_called(name, locale));
        let start = if is_named { before.len() - word.len() } else { text.len() - typed.len() };
        Self {
            option: option.name.clone(),
            name: option.name_in(locale).into(),
            typed: typed.into(),
            erase: text[start..].into(),
        }
    }

    fn item(&self, label: &str) -> Item {
        Item {
            label: label.into(),
            detail: self.name.clone(),
            erase: self.erase.clone(),
            insert: format!("{}:{label} ", self.name),
            pick: None,
        }
    }

    fn suggested(&self, choice: &Choice, locale: &str) -> Item {
        let pick = json!({ "option": self.option, "value": choice.value_text() });
        Item { pick: Some(pick), ..self.item(choice.name_in(locale)) }
    }
}

pub async fn serve(State(sandbox): State<Sandbox>, Json(typing): Json<Typing>) -> Json<Value> {
    answer(suggest(&sandbox, &typing).await)
}

async fn suggest(sandbox: &Sandbox, typing: &Typing) -> Result<Value, Error> {
    let member = typing.seat.take(sandbox)?;
    let (mut offer, locale) = {
        let mut world = sandbox.shared.world();
        let channel = world.place_for(member.id(), member.channel())?.clone();
        let commands = world.commands.clone().unwrap_or_default();
        let resolver = Resolver::new(&mut world, member.id(), &channel);
        let offer = match Line::parse(&resolver, &commands, &typing.line, false) {
            Ok(line) if typing.line.trim_start().contains(' ') => {
                options(&resolver, &line, &typing.line)
            }
            parsed => Offer {
                command: parsed.ok().map(|line| line.name()),
                ..matching_commands(&resolver, &commands, &typing.line)
            },
        };
        (offer, resolver.locale().to_owned())
    };
    if let Some(question) = offer.question.take() {
        let before = &typing.line[..typing.line.len() - question.erase.len()];
        let line = format!("{before}{}:{}", question.option, question.typed);
        // As in Discord, a bot that fails to suggest anything leaves the member free to type.
        if let Ok(reply) = with_picks(member.autocomplete(&line), &typing.picks).try_send().await {
            let items = reply.choices().iter().map(|choice| question.suggested(choice, &locale));
            offer.items.splice(..0, items);
        }
    }
    Ok(json!(offer))
}

fn matching_commands(resolver: &Resolver, commands: &[Command], text: &str) -> Offer {
    let locale = resolver.locale();
    let mut leaves = Vec::new();
    for command in commands.iter().filter(|it| !it.is_user_command && resolver.is_offered(it)) {
        collect_leaves(&command.root, ["/", "/"], locale, &mut leaves);
    }
    let typed = text.trim_start().to_lowercase();
    leaves.retain(|(names, _)| names.iter().any(|name| name.starts_with(&typed)));
    leaves.sort_by(|a, b| a.0.cmp(&b.0));
    let item = |([name, _], leaf): ([String; 2], &CommandOption)| Item {
        label: name.trim_end().into(),
        detail: leaf.description_in(locale).into(),
        erase: text.into(),
        insert: name,
        pick: None,
    };
    Offer { items: leaves.into_iter().map(item).collect(), ..Offer::default() }
}

/// Each runnable command, with its full name in the member's language and by default.
fn collect_leaves<'a>(
    node: &'a CommandOption,
    [local, default]: [&str; 2],
    locale: &str,
    leaves: &mut Vec<([String; 2], &'a CommandOption)>,
) {
    let names = [format!("{local}{} ", node.name_in(locale)), format!("{default}{} ", node.name)];
    if !node.has_subcommands() {
        return leaves.push((names, node));
    }
    for child in &node.options {
        collect_leaves(child, [&names[0], &names[1]], locale, leaves);
    }
}

fn options(resolver: &Resolver, line: &Line, text: &str) -> Offer {
    let locale = resolver.locale();
    let is_free = |option: &&CommandOption| line.given.iter().all(|it| it.0.name != option.name);
    let free: Vec<_> = line.options.iter().filter(is_free).collect();
    let mut offer = Offer {
        command: Some(line.path.iter().map(|it| it.name_in(locale)).collect::<Vec<_>>().join(" ")),
        description: line.path[line.path.len() - 1].description_in(locale).into(),
        options: free.iter().map(|option| option_json(option, locale)).collect(),
        ..Offer::default()
    };
    for (option, typed) in being_typed(line, &free, text) {
        let question = Question::new(option, typed, text, locale);
        let typed = typed.to_lowercase();
        let values = values(resolver, option).into_iter();
        let values = values.filter(|label| label.to_lowercase().contains(&typed));
        offer.items.extend(values.take(MAX_VALUES).map(|label| question.item(&label)));
        if option.autocomplete && offer.question.is_none() {
            offer.question = Some(question);
        }
    }
    let word = text.rsplit(char::is_whitespace).next().unwrap_or_default();
    let is_named_by = |option: &&&CommandOption| {
        option.kind != OptionKind::Attachment && option.name_in(locale).starts_with(word)
    };
    let awaits_value =
        text[..text.len() - word.len()].trim_end().ends_with(':') || word.ends_with(':');
    offer.items.extend(free.iter().filter(is_named_by).filter(|_| !awaits_value).map(|option| {
        let name = format!("{}:", option.name_in(locale));
        let detail = option.description_in(locale).into();
        Item { label: name.clone(), detail, erase: word.into(), insert: name, pick: None }
    }));
    offer
}

/// The options that the end of the line may be a value for, each with that end.
fn being_typed<'a>(
    line: &Line<'a>,
    free: &[&'a CommandOption],
    text: &str,
) -> Vec<(&'a CommandOption, &'a str)> {
    match line.given.last() {
        _ if !line.leftover.is_empty() && text.ends_with(line.leftover) => {
            free.iter().map(|option| (*option, line.leftover)).collect()
        }
        Some(&(option, typed)) if text.ends_with(typed) => vec![(option, typed)],
        last => {
            let next = free.first().filter(|option| option.required || last.is_none());
            next.map(|option| (*option, "")).into_iter().collect()
        }
    }
}

/// What the client can offer without asking the bot.
fn values(resolver: &Resolver, option: &CommandOption) -> Vec<String> {
    let world = &*resolver.world;
    let server = resolver.channel.server.map(|id| &world.servers[&id]).into_iter();
    match option.kind {
        OptionKind::Boolean => vec!["True".into(), "False".into()],
        OptionKind::User | OptionKind::Mentionable => {
            let members = server.flat_map(|server| server.members.keys());
            let others = members.filter(|id| **id != resolver.user).chain([&resolver.user]);
            others.map(|id| format!("@{}", world.users[id].name)).collect()
        }
        OptionKind::Role => {
            server.flat_map(|it| it.roles.values()).map(|role| format!("@{}", role.name)).collect()
        }
        OptionKind::Channel => {
            let channels = server.flat_map(|it| &it.channels).filter_map(|id| world.channel(*id));
            let suitable =
                channels.filter(|it| option.takes(it) && world.can_see(resolver.user, it));
            suitable.map(|channel| format!("#{}", channel.name)).collect()
        }
        _ => option.choices.iter().map(|it| it.name_in(resolver.locale()).into()).collect(),
    }
}

fn option_json(option: &CommandOption, locale: &str) -> Value {
    json!({
        "name": option.name_in(locale),
        "description": option.description_in(locale),
        "required": option.required,
        "file": option.kind == OptionKind::Attachment,
    })
}
