//! The kinds of option that a command can have, each with its way of being read.

use attangle_rules::{Colour, Position, Variant};
use serenity::all::{Attachment, CommandDataOptionValue as Value, CommandDataResolved};

use super::{
    Field, GameList, Options, Suggestions,
    declaration::{Declared, Shape},
    leading_number,
};
use crate::{
    club::{Result, play::StonesFor, refusal, refuse},
    model::{
        ChannelId, EventKind, GameNumber, Language, ListKind, Opening, Period, RoleId, TimeControl,
        UserId, fold,
    },
    words::{Arg, Phrase, phrase, shorten},
};

type Reader<T> = fn(&Value, &CommandDataResolved) -> Result<Option<T>>;

pub struct CommandOption<T> {
    name: &'static str,
    shape: Shape,
    /// `None` if the value counts as left out.
    reader: Reader<T>,
}

/// A user named in an option.
pub struct Named {
    pub user: UserId,
    pub name: String,
    pub is_bot: bool,
    pub is_member: bool,
}

impl<T> CommandOption<T> {
    pub fn declare<F: Field<T>>(self) -> Declared {
        Declared { name: self.name, shape: self.shape, is_required: F::IS_REQUIRED }
    }

    pub fn read<F: Field<T>>(&self, given: &Options) -> Result<F> {
        let value = if matches!(self.shape, Shape::Target) {
            given.target.as_ref()
        } else {
            given.value(self.name)
        };
        let value = value.map(|value| (self.reader)(value, &given.resolved));
        let missing = || refusal!("option-missing", option = Arg::ours(self.name));
        F::holding(value.transpose()?.flatten()).ok_or_else(missing)
    }
}

fn typed<T>(name: &'static str, shape: Shape, reader: Reader<T>) -> CommandOption<T> {
    CommandOption { name, shape, reader }
}

pub fn text(name: &'static str, longest: u16) -> CommandOption<String> {
    typed(name, Shape::Text { longest }, |value, _| Ok(value.as_str().map(str::to_owned)))
}

pub fn suggested(name: &'static str, suggestions: Suggestions) -> CommandOption<String> {
    CommandOption { shape: Shape::Suggested(suggestions), ..text(name, 0) }
}

pub fn flag(name: &'static str) -> CommandOption<bool> {
    typed(name, Shape::Flag, |value, _| Ok(value.as_bool()))
}

pub fn number<T: TryFrom<i64>>(name: &'static str, least: u64, most: u64) -> CommandOption<T> {
    typed(name, Shape::Number { least, most }, |value, _| {
        Ok(value.as_i64().and_then(|it| it.try_into().ok()))
    })
}

pub fn numbered_choice(
    name: &'static str,
    numbers: impl IntoIterator<Item = u8>,
    label: fn(u8) -> Phrase,
) -> CommandOption<u8> {
    let choices = numbers.into_iter().map(|number| (number, label(number).into()));
    CommandOption { shape: Shape::NumberedChoice(choices.collect()), ..number(name, 0, 0) }
}

pub fn channel(name: &'static str) -> CommandOption<ChannelId> {
    typed(name, Shape::Channel, |value, _| Ok(value.as_channel_id().map(|id| ChannelId(id.into()))))
}

pub fn file(name: &'static str) -> CommandOption<Attachment> {
    typed(name, Shape::File, |value, resolved| {
        Ok(value.as_attachment_id().and_then(|id| resolved.attachments.get(&id).cloned()))
    })
}

pub fn user(name: &'static str) -> CommandOption<Named> {
    typed(name, Shape::User, |value, resolved| {
        let Some(id) = value.as_user_id() else { return Ok(None) };
        let user = resolved.users.get(&id);
        let member = resolved.members.get(&id);
        let nickname = member.and_then(|member| member.nick.as_deref());
        Ok(Some(Named {
            user: UserId(id.into()),
            name: nickname.or(user.map(|user| user.display_name())).unwrap_or_default().to_owned(),
            is_bot: user.is_some_and(|user| user.bot),
            is_member: member.is_some(),
        }))
    })
}

/// Makes its command a user command, whose name is its path.
pub fn target() -> CommandOption<Named> {
    CommandOption { shape: Shape::Target, ..user("member") }
}

pub fn role(name: &'static str) -> CommandOption<RoleId> {
    typed(name, Shape::Role, |value, _| Ok(value.as_role_id().map(|id| RoleId(id.into()))))
}

pub fn opening() -> CommandOption<Opening> {
    let choices = vec![("free", Opening::Free.into()), ("even", Opening::Even.into())];
    typed("opening", Shape::Choice(choices), |value, _| {
        Ok(value.as_str().map(|it| if it == "even" { Opening::Even } else { Opening::Free }))
    })
}

pub fn receiver() -> CommandOption<StonesFor> {
    let choices = vec![
        ("me", phrase!("handicap-for-me").into()),
        ("opponent", phrase!("handicap-for-opponent").into()),
    ];
    typed("handicap-for", Shape::Choice(choices), |value, _| {
        Ok(value.as_str().map(|it| if it == "me" { StonesFor::Me } else { StonesFor::Opponent }))
    })
}

/// A whole position, or a variant's name for its start.
pub fn position() -> CommandOption<Position> {
    typed("position", Shape::Text { longest: 400 }, |value, _| {
        // It is shown as code, and is often copied with the marks.
        let Some(text) = value.as_str().map(|text| text.replace('`', " ")) else { return Ok(None) };
        let is_named = |&variant: &Variant| {
            Language::all().any(|it| fold(&it.plain(variant)) == fold(text.trim()))
        };
        let position = Variant::ALL
            .into_iter()
            .find(is_named)
            .map_or_else(|| text.trim().parse(), |it| Ok(Position::new(it)));
        position
            .map(Some)
            .map_err(|error| refusal!("position-unreadable", reason = Phrase::from(error)))
    })
}

pub fn list_kind() -> CommandOption<ListKind> {
    typed(
        "show",
        Shape::Choice(ListKind::ALL.map(|it| (it.name(), it.into())).into()),
        |value, _| {
            Ok(ListKind::ALL.into_iter().find(|list_kind| Some(list_kind.name()) == value.as_str()))
        },
    )
}

pub fn variant() -> CommandOption<Variant> {
    let choices = Variant::ALL.map(|variant| (variant.name(), variant.into()));
    typed("variant", Shape::Choice(choices.into()), |value, _| {
        Ok(value.as_str().and_then(|it| it.parse().ok()))
    })
}

pub fn clock(is_offered: fn(TimeControl) -> bool) -> CommandOption<TimeControl> {
    let offered = TimeControl::ALL.into_iter().filter(|&time_control| is_offered(time_control));
    typed(
        "clock",
        Shape::Choice(
            offered.map(|time_control| (time_control.name(), time_control.into())).collect(),
        ),
        |value, _| {
            Ok(TimeControl::ALL
                .into_iter()
                .find(|time_control| Some(time_control.name()) == value.as_str()))
        },
    )
}

pub fn period(name: &'static str) -> CommandOption<Period> {
    let choices = Period::ALL.map(|period| (period.name(), period.into()));
    typed(name, Shape::Choice(choices.into()), |value, _| {
        Ok(Period::ALL.into_iter().find(|period| Some(period.name()) == value.as_str()))
    })
}

/// A tournament's format.
pub fn is_arena(name: &'static str) -> CommandOption<bool> {
    let choices = vec![
        ("round-robin", phrase!("format-round-robin").into()),
        ("arena", phrase!("format-arena").into()),
    ];
    typed(name, Shape::Choice(choices), |value, _| Ok(value.as_str().map(|it| it == "arena")))
}

pub fn event_kind(name: &'static str) -> CommandOption<EventKind> {
    let choices = vec![
        ("league", phrase!("event-league").into()),
        ("tournament", phrase!("event-tournament").into()),
        ("season", phrase!("event-season").into()),
    ];
    typed(name, Shape::Choice(choices), |value, _| {
        Ok(match value.as_str() {
            Some("league") => Some(EventKind::League),
            Some("tournament") => Some(EventKind::Tournament),
            Some("season") => Some(EventKind::Season),
            _ => None,
        })
    })
}

pub fn language() -> CommandOption<Language> {
    let choices = Language::all().map(|language| (language.code(), Arg::ours(language.own_name())));
    typed("language", Shape::Choice(choices.collect()), |value, _| {
        Ok(Language::all().find(|language| Some(language.code()) == value.as_str()))
    })
}

pub fn colour(name: &'static str) -> CommandOption<Colour> {
    let choices = vec![("white", Colour::White.into()), ("black", Colour::Black.into())];
    typed(name, Shape::Choice(choices), |value, _| {
        let text = value.as_str().unwrap_or_default();
        Ok(Colour::ALL.into_iter().find(|colour| colour.to_string().eq_ignore_ascii_case(text)))
    })
}

/// Random is the same as leaving it out.
pub fn colour_or_random() -> CommandOption<Colour> {
    let mut option = colour("colour");
    if let Shape::Choice(choices) = &mut option.shape {
        choices.push(("random", phrase!("random").into()));
    }
    option
}

/// Reads `12`, `game #12`, or a suggestion's label, which starts with the number.
pub fn game(list: GameList) -> CommandOption<GameNumber> {
    typed("game", Shape::Suggested(Suggestions::Games(list)), |value, _| {
        let Some(text) = value.as_str() else { return Ok(value.as_i64().map(GameNumber)) };
        let mut words = text.split(|c: char| c.is_whitespace() || c == '#');
        match words.find_map(leading_number) {
            Some(number) => Ok(Some(GameNumber(number))),
            None => refuse!("not-a-game-number", text = Arg::theirs(shorten(text, 30))),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_option_is_an_error_only_if_it_is_required() {
        let data = serde_json::json!({ "id": "1", "name": "move", "type": 1 });
        let given = Options::new(serde_json::from_value(data).unwrap());
        assert_eq!(text("move", 10).read::<Option<String>>(&given).unwrap(), None);
        let refusal = text("move", 10).read::<String>(&given).unwrap_err();
        assert_eq!(refusal.to_string(), "refused: option-missing");
    }
}
