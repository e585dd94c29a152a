use serde_json::{Value, json};

/// A shape that Discord's description allows and that serenity 0.12.5 cannot parse.
///
/// The first four belong to an account. Given to a [member](crate::Member::add_quirk), they show
/// wherever that account does: as the one who acts, as an option's value, or mentioned in a
/// pressed message. Given to a [channel](crate::Sandbox::add_quirk), they show on whoever acts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quirk {
    /// An avatar decoration whose `sku_id` is null.
    NullDecorationSku,
    /// A nameplate whose `sku_id` is null.
    NullNameplateSku,
    /// An avatar whose hash is not 32 hexadecimal digits.
    OddImageHash,
    /// `public_flags` beyond 32 bits.
    WideUserFlags,
    /// An interaction with `channel` but no `channel_id`.
    NoChannelId,
    /// A subcommand that was given no option has no `options` list.
    BareSubcommand,
    /// A thread's `member_count` is over 255. serenity reads it in a thread's events, and in a
    /// pressed message from which a thread was started.
    CrowdedThread,
}

impl Quirk {
    /// Every quirk.
    pub const ALL: [Self; 7] = [
        Self::NullDecorationSku,
        Self::NullNameplateSku,
        Self::OddImageHash,
        Self::WideUserFlags,
        Self::NoChannelId,
        Self::BareSubcommand,
        Self::CrowdedThread,
    ];

    pub(crate) fn bend_user(self, user: &mut Value) {
        match self {
            Self::NullDecorationSku => {
                let asset = "a_0123456789abcdef0123456789abcdef";
                user["avatar_decoration_data"] = json!({ "asset": asset, "sku_id": null });
            }
            Self::NullNameplateSku => {
                let nameplate = json!({ "sku_id": null, "asset": "nameplates/dusk/", "label": "", "palette": "sky" });
                user["collectibles"] = json!({ "nameplate": nameplate });
            }
            Self::OddImageHash => user["avatar"] = "v2_0123456789abcdef".into(),
            Self::WideUserFlags => user["public_flags"] = (1_u64 << 44).into(),
            Self::NoChannelId | Self::BareSubcommand | Self::CrowdedThread => {}
        }
    }

    pub(crate) fn bend_channel(self, channel: &mut Value) {
        if self == Self::CrowdedThread && channel["thread_metadata"].is_object() {
            channel["member_count"] = 300.into();
        }
    }

    pub(crate) fn bend_interaction(self, payload: &mut Value) {
        let mut bend = |pointer, bend: fn(Self, &mut Value)| {
            if let Some(part) = payload.pointer_mut(pointer) {
                bend(self, part);
            }
        };
        bend("/user", Self::bend_user);
        bend("/member/user", Self::bend_user);
        bend("/channel", Self::bend_channel);
        bend("/message/thread", Self::bend_channel);
        match self {
            Self::NoChannelId => remove(payload, "channel_id"),
            Self::BareSubcommand => drop_empty_options(&mut payload["data"]),
            _ => {}
        }
    }
}

fn drop_empty_options(node: &mut Value) {
    match node.get_mut("options").and_then(Value::as_array_mut) {
        Some(options) if !options.is_empty() => options.iter_mut().for_each(drop_empty_options),
        _ => remove(node, "options"),
    }
}

fn remove(object: &mut Value, key: &str) {
    if let Some(fields) = object.as_object_mut() {
        fields.remove(key);
    }
}
