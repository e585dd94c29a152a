//! Pieces that several features' messages share.

use super::{Button, Card, Control};
use crate::{
    model::{ChannelId, Language, Member, ServerId},
    words::{Arg, plain},
};

pub const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub fn link(server: ServerId, channel: ChannelId) -> String {
    format!("https://discord.com/channels/{server}/{channel}")
}

/// A mention, or a name where there is nobody to mention.
pub fn mention(member: &Member) -> Arg {
    member.user.map_or_else(|| member.into(), Arg::from)
}

/// Asks before doing something that can't be undone.
pub fn confirmation(
    lang: Language,
    question: String,
    yes: String,
    control: impl Into<Control>,
) -> Card {
    let no = Button::new(plain!(lang, "button-never-mind"), Control::NeverMind);
    Card::new(question).buttons([Button::new(yes, control).danger(), no])
}

pub fn dotted(parts: impl IntoIterator<Item = Arg>, lang: Language) -> String {
    parts.into_iter().map(|part| lang.markdown(part)).collect::<Vec<_>>().join(" · ")
}

/// Names a line of moves in a control, where its place in a list could change and its text not fit.
pub fn fingerprint(line: &impl ToString) -> u32 {
    line.to_string()
        .bytes()
        .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
