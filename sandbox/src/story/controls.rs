//! The data of interactions that come from buttons, menus and modals.

use serde_json::{Value, json};

use super::resolve::Resolver;
use crate::{
    Button, Error, Menu, MenuOption, Message, Modal,
    error::not_sent,
    message::component::{
        BUTTON, CHANNEL_SELECT, ROLE_SELECT, ROW, STRING_SELECT, TEXT_INPUT, USER_SELECT,
    },
};

pub(super) fn press(message: &Message, label: &str, forced: bool) -> Result<Value, Error> {
    let buttons = message.buttons();
    let is_meant = |button: &&Button| {
        button.label == label || button.emoji.as_ref().is_some_and(|emoji| emoji["name"] == label)
    };
    match buttons.iter().find(is_meant) {
        None => {
            let labels: Vec<_> = buttons.iter().map(|button| &button.label).collect();
            not_sent(format!("There is no such button among {labels:?}."))
        }
        Some(button) if button.disabled && !forced => not_sent("That button is disabled."),
        Some(Button { custom_id: Some(id), .. }) => Ok(press_id(id)),
        Some(_) => not_sent("That button is a link."),
    }
}

pub(super) fn press_id(custom_id: &str) -> Value {
    json!({ "component_type": BUTTON, "custom_id": custom_id })
}

pub(super) fn select(
    resolver: &mut Resolver,
    message: &Message,
    name: &str,
    choices: &[String],
    forced: bool,
) -> Result<Value, Error> {
    let menus = message.menus();
    let named =
        |menu: &&Menu| name.is_empty() || menu.placeholder == name || menu.custom_id == name;
    let offers = |menu: &&Menu| choices.iter().all(|choice| option(menu, choice).is_some());
    let Some(menu) = menus.iter().filter(named).find(offers).or(menus.iter().find(named)) else {
        let names: Vec<_> = menus.iter().map(|menu| &menu.placeholder).collect();
        return not_sent(format!("There is no menu {name:?} among {names:?}."));
    };
    let least = menu.min_values.unwrap_or(1);
    let most = menu.max_values.unwrap_or(1);
    if menu.disabled && !forced {
        return not_sent("That menu is disabled.");
    } else if !(least..=most).contains(&choices.len()) && !forced {
        return not_sent(format!("That menu takes from {least} to {most} choices."));
    }
    let value = |choice: &String| {
        let found = match menu.kind {
            STRING_SELECT => option(menu, choice).map(|option| option.value.clone()),
            CHANNEL_SELECT => {
                let kind = resolver.find_channel(choice).map(|channel| channel.kind as u8);
                let suits = menu.channel_types.is_empty()
                    || kind.is_some_and(|kind| menu.channel_types.contains(&kind));
                (suits || forced).then(|| resolver.add_channel(choice)).flatten()
            }
            ROLE_SELECT => resolver.add_role(choice),
            USER_SELECT => resolver.add_user(choice),
            _ => resolver.add_user(choice).or_else(|| resolver.add_role(choice)),
        };
        found.or_else(|| forced.then(|| choice.clone())).ok_or_else(|| {
            let labels: Vec<_> = menu.options.iter().map(|option| &option.label).collect();
            Error::NotSent(format!("That menu does not offer {choice:?}; it lists {labels:?}."))
        })
    };
    let values = choices.iter().map(value).collect::<Result<Vec<_>, _>>()?;
    Ok(json!({ "component_type": menu.kind, "custom_id": menu.custom_id, "values": values }))
}

fn option<'a>(menu: &'a Menu, choice: &str) -> Option<&'a MenuOption> {
    let by_value = menu.options.iter().find(|option| option.value == choice);
    by_value.or_else(|| menu.options.iter().find(|option| option.label == choice))
}

pub(super) fn submit(modal: &Modal, values: &[String], forced: bool) -> Result<Value, Error> {
    if values.len() > modal.inputs.len() {
        return not_sent(format!("That form has only {} fields.", modal.inputs.len()));
    }
    let mut rows = Vec::new();
    for (index, input) in modal.inputs.iter().enumerate() {
        let value = values.get(index).or(input.value.as_ref()).map_or("", String::as_str);
        let least = input.min_length.unwrap_or(0).max(1);
        let most = input.max_length.unwrap_or(4000);
        let is_skipped = value.is_empty() && input.required == Some(false);
        if !(forced || is_skipped || (least..=most).contains(&value.chars().count())) {
            return not_sent(format!("{} takes from {least} to {most} characters.", input.label));
        }
        let field = json!({ "type": TEXT_INPUT, "custom_id": input.custom_id, "value": value });
        rows.push(json!({ "type": ROW, "components": [field] }));
    }
    Ok(json!({ "custom_id": modal.custom_id, "components": rows }))
}
