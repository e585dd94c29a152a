//! Limits on buttons, menus and modals.

use super::{Field, Unique};
use crate::{
    id,
    message::component::{
        BUTTON, CHANNEL_SELECT, ROLE_SELECT, ROW, STRING_SELECT, TEXT_INPUT, USER_SELECT,
    },
    rejection::Outcome,
};

const LINK_STYLE: u64 = 5;

pub fn of_message(rows: &Field) -> Outcome<()> {
    let mut ids = Unique::default();
    for row in rows.items(0..=5)? {
        row.require(row.value["type"] == ROW, "Must be an action row.")?;
        let list = row.get("components");
        let controls = list.items(1..=5)?;
        let is_alone = controls.len() == 1;
        for control in controls {
            match control.value["type"].as_u64() {
                Some(BUTTON) => button(&control, &mut ids)?,
                Some(STRING_SELECT | USER_SELECT..=CHANNEL_SELECT) => {
                    control.require(is_alone, "A menu must be alone in its row.")?;
                    menu(&control, &mut ids)?;
                }
                _ => return Err(control.reject("Must be a button or a menu.")),
            }
        }
    }
    Ok(())
}

pub fn modal(data: &Field) -> Outcome<()> {
    data.get("custom_id").text(1..=100)?;
    data.get("title").text(1..=45)?;
    let mut ids = Unique::default();
    for row in data.get("components").items(1..=5)? {
        row.require(row.value["type"] == ROW, "Must be an action row.")?;
        for input in row.get("components").items(1..=1)? {
            input.require(input.value["type"] == TEXT_INPUT, "Must be a text input.")?;
            custom_id(&input, &mut ids)?;
            input.require(input.get("style").number(1..=2)?.is_some(), "Needs a style.")?;
            input.get("label").text(1..=45)?;
            input.get("placeholder").text(0..=100)?;
            let least = input.get("min_length").number(0..=4000)?.unwrap_or(0);
            let most = input.get("max_length").number(least.max(1)..=4000)?.unwrap_or(4000);
            input.get("value").text(0..=most as usize)?;
        }
    }
    Ok(())
}

fn custom_id(control: &Field, ids: &mut Unique) -> Outcome<()> {
    let field = control.get("custom_id");
    ids.add(field.text(1..=100)?, &field)
}

fn button(button: &Field, ids: &mut Unique) -> Outcome<()> {
    let style = button.get("style").number(1..=LINK_STYLE)?;
    button.require(style.is_some(), "Needs a style.")?;
    let has_label = !button.get("label").text(0..=80)?.trim().is_empty();
    button.require(has_label || button.get("emoji").is_set(), "Needs a label or an emoji.")?;
    emoji(&button.get("emoji"))?;
    let url = button.get("url");
    if style != Some(LINK_STYLE) {
        url.require(!url.is_set(), "Only a link button has a URL.")?;
        return custom_id(button, ids);
    }
    button.require(!button.get("custom_id").is_set(), "A link button has no custom id.")?;
    let address = url.text(1..=512)?;
    let known = ["https://", "http://", "discord://"].iter().any(|s| address.starts_with(s));
    url.require(known, "Scheme must be one of http, https and discord.")
}

/// Discord knows every emoji. This catches the usual slip: a word or a `:name:` in place of one.
fn emoji(emoji: &Field) -> Outcome<()> {
    let is_plain = emoji.get("name").text(0..=32)?.is_ascii() && !emoji.get("id").is_set();
    emoji.require(!emoji.is_set() || !is_plain, "Invalid emoji.")
}

fn menu(menu: &Field, ids: &mut Unique) -> Outcome<()> {
    custom_id(menu, ids)?;
    menu.get("placeholder").text(0..=150)?;
    let least = menu.get("min_values").number(0..=25)?.unwrap_or(1);
    let most = menu.get("max_values").number(1..=25)?.unwrap_or(1);
    menu.require(least <= most, "min_values exceeds max_values.")?;
    let defaults = menu.get("default_values");
    let kinds: &[&str] = match menu.value["type"].as_u64() {
        Some(STRING_SELECT) => &[],
        Some(USER_SELECT) => &["user"],
        Some(ROLE_SELECT) => &["role"],
        Some(CHANNEL_SELECT) => &["channel"],
        _ => &["user", "role"],
    };
    let count = if defaults.value[0].is_null() { 0..=0 } else { least as usize..=most as usize };
    for default in defaults.items(count)? {
        default.require(id::number(&default.value["id"]).is_some(), "Needs an id.")?;
        let suits = kinds.iter().any(|kind| default.value["type"] == *kind);
        default.require(suits, "Does not suit the menu's type.")?;
    }
    if menu.value["type"] != STRING_SELECT {
        return Ok(());
    }
    let mut values = Unique::default();
    let mut chosen = 0;
    for option in menu.get("options").items(most as usize..=25)? {
        option.get("label").text(1..=100)?;
        option.get("description").text(0..=100)?;
        emoji(&option.get("emoji"))?;
        let value = option.get("value");
        values.add(value.text(1..=100)?, &value)?;
        chosen += u64::from(option.value["default"] == true);
    }
    menu.require(chosen <= most, "More options are chosen by default than max_values allows.")
}
