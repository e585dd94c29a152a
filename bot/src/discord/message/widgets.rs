//! Pieces that several features' messages share.

use super::{Button, Card, Control};
use crate::{
    model::{ChannelId, ClubId, Game, Language, Member, Side},
    words::{Arg, plain},
};

pub const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub fn link(club: ClubId, channel: ChannelId) -> String {
    format!("https://discord.com/channels/{club}/{channel}")
}

/// A mention, or a name where there is nobody to mention.
pub fn mention(member: &Member) -> Arg {
    member.user.map_or_else(|| member.into(), Arg::from)
}

pub fn mention_side(side: &Side) -> Arg {
    side.member().map_or_else(|| side.into(), mention)
}

/// Asks before doing something that can't be undone.
pub fn confirmation(lang: Language, question: String, yes: String, control: Control) -> Card {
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

/// Such as `#12 Alice v Bob`, as plain text.
pub fn game_title(game: &Game, lang: Language) -> String {
    let [white, black] = &game.players;
    plain!(lang, "thread-name", game = game.number, white = white, black = black)
}
