//! The data of interactions that come from a typed line, checked as Discord's client checks it.

use serde_json::{Value, json};

use super::{
    deed::Extras,
    line::{self, Line},
    resolve::Resolver,
};
use crate::{
    CommandOption, Error, OptionKind, UserId, check::message::MAX_FILE_BYTES,
    command::USER_COMMAND, error::not_sent, world::Trigger,
};

/// Integers beyond this lose digits in JSON, so Discord refuses them.
const MAX_INTEGER: f64 = ((1_u64 << 53) - 1) as f64;

pub(super) fn command(
    resolver: &mut Resolver,
    text: &str,
    extras: &Extras,
) -> Result<(Trigger, Value), Error> {
    let commands = resolver.world.commands.clone().unwrap_or_default();
    let mut line = Line::parse(resolver, &commands, text, extras.forced)?;
    if !line.leftover.is_empty() {
        return not_sent(format!("/{} has no option that takes {:?}.", line.name(), line.leftover));
    }
    set_exact_values(&mut line, extras)?;
    let mut options = Vec::new();
    let mut files = extras.files.iter();
    for option in line.options {
        let given = line.given.iter().find(|it| it.0.name == option.name && !it.1.is_empty());
        let value = match (option.kind, given) {
            (OptionKind::Attachment, _) => match files.next() {
                Some(file) if file.size > MAX_FILE_BYTES => {
                    return not_sent("A file can hold at most 10 MiB.");
                }
                file => file.map(|file| resolver.add_file(file).into()),
            },
            (_, Some((_, text))) => Some(value(resolver, option, text, extras.forced)?),
            (_, None) => None,
        };
        match value {
            Some(value) => options.push(option_json(option, value)),
            None if option.required && !extras.forced => {
                return not_sent(format!(
                    "The option {} is required.",
                    option.name_in(resolver.locale())
                ));
            }
            None => {}
        }
    }
    if files.next().is_some() {
        return not_sent(format!("/{} has no option for that file.", line.name()));
    }
    Ok((Trigger::Command(line.name()), data(&line, options)))
}

pub(super) fn user_command(
    resolver: &mut Resolver,
    name: &str,
    target: UserId,
    forced: bool,
) -> Result<(Trigger, Value), Error> {
    let commands = resolver.world.commands.clone().unwrap_or_default();
    let is_meant =
        |root: &CommandOption| root.name == name || root.name_in(resolver.locale()) == name;
    let Some(command) = commands.iter().find(|it| it.is_user_command && is_meant(&it.root)) else {
        return not_sent(format!("There is no user command {name:?}."));
    };
    if !forced && !resolver.is_offered(command) {
        return not_sent(format!("{name:?} is not offered to this member here."));
    }
    let data = json!({
        "id": command.id.to_string(),
        "name": command.root.name,
        "type": USER_COMMAND,
        "target_id": resolver.add_user(&target.to_string()),
    });
    Ok((Trigger::Command(command.root.name.clone()), data))
}

/// The focus is on the last option typed, or else on the first that has autocomplete.
pub(super) fn autocomplete(
    resolver: &mut Resolver,
    text: &str,
    extras: &Extras,
) -> Result<(Trigger, Value), Error> {
    let commands = resolver.world.commands.clone().unwrap_or_default();
    let mut line = Line::parse(resolver, &commands, text, extras.forced)?;
    let first = line.options.iter().find(|option| option.autocomplete).map(|option| (option, ""));
    let focus = line.given.last().copied().or(first);
    let Some((focused, typed)) = focus.filter(|(option, _)| option.autocomplete) else {
        return not_sent("That option has no autocomplete.");
    };
    set_exact_values(&mut line, extras)?;
    let others = line.given.iter().filter(|(option, _)| option.name != focused.name);
    let mut options: Vec<_> = others
        .filter_map(|(option, text)| {
            Some(option_json(option, value(resolver, option, text, false).ok()?))
        })
        .collect();
    // What is being typed travels as text, whatever the option's type.
    let mut focus = option_json(focused, typed.into());
    focus["focused"] = true.into();
    options.push(focus);
    Ok((Trigger::Autocomplete(focused.kind), data(&line, options)))
}

fn set_exact_values<'a>(line: &mut Line<'a>, extras: &'a Extras) -> Result<(), Error> {
    for (name, text) in &extras.values {
        let Some(option) = line.options.iter().find(|option| option.name == *name) else {
            return not_sent(format!("/{} has no option {name}.", line.name()));
        };
        line.given.retain(|(other, _)| other.name != *name);
        line.given.push((option, text));
    }
    Ok(())
}

fn option_json(option: &CommandOption, value: Value) -> Value {
    json!({ "name": option.name, "type": option.kind as u8, "value": value })
}

fn data(line: &Line, options: Vec<Value>) -> Value {
    let nest = |options, part: &&CommandOption| {
        vec![json!({ "name": part.name, "type": part.kind as u8, "options": options })]
    };
    let options = line.path[1..].iter().rev().fold(options, nest);
    let id = line.command.id.to_string();
    let name = &line.command.root.name;
    json!({ "id": id, "name": name, "type": 1, "options": options })
}

fn value(
    resolver: &mut Resolver,
    option: &CommandOption,
    text: &str,
    forced: bool,
) -> Result<Value, Error> {
    if let Some(choice) = line::choice(option, text, resolver.locale()) {
        return Ok(choice.value.clone());
    }
    let value = match option.kind {
        OptionKind::String => Some(text.into()),
        OptionKind::Integer => text.parse::<i64>().ok().map(Value::from),
        OptionKind::Number => text.parse::<f64>().ok().filter(|n| n.is_finite()).map(Value::from),
        OptionKind::Boolean => line::boolean(text).map(Value::from),
        OptionKind::User => resolver.add_user(text).map(Value::from),
        OptionKind::Role => resolver.add_role(text).map(Value::from),
        OptionKind::Mentionable => {
            resolver.add_user(text).or_else(|| resolver.add_role(text)).map(Value::from)
        }
        OptionKind::Channel => resolver.add_channel(text).map(Value::from),
        _ => None,
    };
    let value = value.filter(|value| forced || is_within_limits(resolver, option, text, value));
    value.ok_or_else(|| {
        let name = option.name_in(resolver.locale());
        let wanted = wanted(option, resolver.locale());
        Error::NotSent(format!("The option {name} takes {wanted}, not {text:?}."))
    })
}

fn is_within_limits(
    resolver: &Resolver,
    option: &CommandOption,
    text: &str,
    value: &Value,
) -> bool {
    match (option.kind, value.as_f64()) {
        _ if !option.choices.is_empty() => false,
        (OptionKind::String, _) => lengths(option).contains(&text.chars().count()),
        (OptionKind::Channel, _) => {
            resolver.find_channel(text).is_some_and(|channel| option.takes(channel))
        }
        (_, Some(number)) => {
            let least = option.min_value.unwrap_or(-MAX_INTEGER);
            (least..=option.max_value.unwrap_or(MAX_INTEGER)).contains(&number)
        }
        _ => true,
    }
}

fn lengths(option: &CommandOption) -> std::ops::RangeInclusive<usize> {
    option.min_length.unwrap_or(0)..=option.max_length.unwrap_or(6000)
}

fn wanted(option: &CommandOption, locale: &str) -> String {
    let bound =
        |word, limit: Option<f64>| limit.map(|n| format!(" {word} {n}")).unwrap_or_default();
    let range = bound("from", option.min_value) + &bound("up to", option.max_value);
    match option.kind {
        _ if !option.choices.is_empty() => {
            let names: Vec<_> = option.choices.iter().map(|it| it.name_in(locale)).collect();
            format!("one of {}", names.join(", "))
        }
        OptionKind::String => {
            let (least, most) = lengths(option).into_inner();
            format!("{least} to {most} characters")
        }
        OptionKind::Integer => format!("a whole number{range}"),
        OptionKind::Number => format!("a number{range}"),
        OptionKind::Boolean => "true or false".into(),
        OptionKind::Channel => "a suitable channel".into(),
        OptionKind::Role => "a role".into(),
        _ => "a member".into(),
    }
}
