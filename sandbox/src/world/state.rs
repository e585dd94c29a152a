//! The world's tables, and its servers and accounts.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    net::SocketAddr,
    sync::Arc,
};

use jiff::Timestamp;

use super::{Interaction, nonces::Nonces};
use crate::{
    Application, Channel, ChannelId, Command, File, MessageId, Options, Permissions, Quirk, RoleId,
    ServerId, UserId,
    check::message::MAX_FILE_BYTES,
    faults::Faults,
    id::{BOT, Snowflakes},
    journal::Journal,
    rate_limit::Buckets,
    sessions::Sessions,
};

/// How many messages and interactions a forgetful sandbox remembers.
pub const FORGETFUL_LIMIT: usize = 10_000;

pub struct World {
    pub options: Options,
    pub address: SocketAddr,
    pub ids: Snowflakes,
    pub users: HashMap<UserId, User>,
    pub servers: BTreeMap<ServerId, ServerState>,
    pub channels: HashMap<ChannelId, ChannelState>,
    pub messages: BTreeMap<MessageId, crate::Message>,
    pub files: HashMap<u64, File>,
    pub interactions: BTreeMap<u64, Interaction>,
    /// `None` until the bot first registers any.
    pub commands: Option<Arc<[Command]>>,
    pub commands_json: Vec<serde_json::Value>,
    /// The command that Discord makes for an Activity.
    pub entry_point: Option<serde_json::Value>,
    /// DMs between members, and groups.
    pub chats: Vec<ChannelId>,
    pub application: Application,
    pub upload_limit: UploadLimit,
    pub gateway: Sessions,
    pub faults: Faults,
    pub buckets: Buckets,
    pub journal: Journal,
    pub(super) nonces: Nonces,
}

/// The most bytes in one of the bot's files.
#[derive(Clone, Copy)]
pub struct UploadLimit {
    pub reported: usize,
    pub enforced: usize,
}

pub struct User {
    pub name: String,
    pub locale: String,
    /// Stays on offer in the page after they switch.
    pub first_locale: String,
    pub is_bot: bool,
    pub accepts_dms: bool,
    /// Whether they have added the application to their account.
    pub has_app: bool,
    /// Whether Discord says that the bot writes to them too fast.
    pub dms_throttled: bool,
    pub quirks: Vec<Quirk>,
    pub dm: Option<ChannelId>,
    pub pings: Vec<crate::Message>,
    pub added_to_threads: Vec<ChannelId>,
    /// The form that the page last showed them.
    pub modal: Option<crate::Modal>,
}

impl User {
    pub fn new(name: &str, locale: &str, is_bot: bool) -> Self {
        Self {
            name: name.into(),
            locale: locale.into(),
            first_locale: locale.into(),
            is_bot,
            accepts_dms: true,
            has_app: false,
            dms_throttled: false,
            quirks: Vec::new(),
            dm: None,
            pings: Vec::new(),
            added_to_threads: Vec::new(),
            modal: None,
        }
    }
}

pub struct ServerState {
    pub id: ServerId,
    pub name: String,
    pub locale: String,
    pub has_bot: bool,
    /// It can have these without the bot.
    pub has_commands: bool,
    pub in_outage: bool,
    /// When the bot was last added.
    pub joined_at: Timestamp,
    pub system_channel: Option<ChannelId>,
    /// Those made by a story, so neither everyone's nor the bot's.
    pub roles: BTreeMap<RoleId, Role>,
    /// The bot is among them.
    pub members: BTreeMap<UserId, Permissions>,
    /// Members by their names in lower case.
    pub names: HashMap<String, UserId>,
    /// Threads are among them.
    pub channels: BTreeSet<ChannelId>,
}

#[derive(Default)]
pub struct Role {
    pub name: String,
    pub position: u8,
    pub is_mentionable: bool,
    pub permissions: Permissions,
    pub holders: BTreeSet<UserId>,
}

pub struct ChannelState {
    pub info: Channel,
    pub messages: BTreeSet<MessageId>,
    pub threads: BTreeSet<ChannelId>,
    pub quirks: Vec<Quirk>,
    /// Permissions that replace those which the server gives.
    pub overrides: HashMap<UserId, Permissions>,
}

impl World {
    pub fn new(options: Options, address: SocketAddr) -> Self {
        Self {
            address,
            ids: Snowflakes::default(),
            users: HashMap::from([(BOT, User::new(&options.bot_name, "en-US", true))]),
            servers: BTreeMap::new(),
            channels: HashMap::new(),
            messages: BTreeMap::new(),
            files: HashMap::new(),
            interactions: BTreeMap::new(),
            commands: None,
            commands_json: Vec::new(),
            entry_point: None,
            chats: Vec::new(),
            application: Application::default(),
            upload_limit: UploadLimit { reported: MAX_FILE_BYTES, enforced: MAX_FILE_BYTES },
            gateway: Sessions::new(options.shards),
            faults: Faults::default(),
            buckets: Buckets::new(options.rate_limit),
            journal: Journal::default(),
            nonces: Nonces::default(),
            options,
        }
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.address)
    }

    pub fn add_server(&mut self, name: &str) -> ServerId {
        let id = ServerId::nth(self.servers.len(), self.options.shards);
        let server = ServerState {
            id,
            name: name.into(),
            locale: "en-US".into(),
            has_bot: false,
            has_commands: true,
            in_outage: false,
            joined_at: Timestamp::UNIX_EPOCH,
            system_channel: None,
            roles: BTreeMap::new(),
            members: BTreeMap::new(),
            names: HashMap::new(),
            channels: BTreeSet::new(),
        };
        self.servers.insert(id, server);
        self.join(id, BOT, Permissions::ORDINARY);
        id
    }

    pub fn add_user(&mut self, user: User) -> UserId {
        let id = UserId(self.ids.next());
        self.users.insert(id, user);
        id
    }

    /// Servers are never forgotten, so a handle's id always finds one.
    pub fn server_mut(&mut self, id: ServerId) -> &mut ServerState {
        self.servers.get_mut(&id).expect("the server belongs to this sandbox")
    }

    /// Accounts are never forgotten, so a handle's id always finds one.
    pub fn user_mut(&mut self, id: UserId) -> &mut User {
        self.users.get_mut(&id).expect("the member belongs to this sandbox")
    }

    pub fn join(&mut self, server: ServerId, user: UserId, permissions: Permissions) {
        let name = self.users[&user].name.to_lowercase();
        let server = self.server_mut(server);
        server.members.insert(user, permissions);
        server.names.insert(name, user);
    }

    /// Tells the bot all about a server, unless that is out of its reach.
    pub fn announce_server(&mut self, id: ServerId) {
        let server = &self.servers[&id];
        if server.has_bot && !server.in_outage {
            let data = self.server_json(server);
            self.gateway.announce(id, "GUILD_CREATE", &data);
        }
    }
}

impl Role {
    /// That of the bot's own role.
    pub const BOTS_POSITION: u8 = 2;

    pub fn set_holder(&mut self, user: UserId, holds: bool) {
        if holds {
            self.holders.insert(user);
        } else {
            self.holders.remove(&user);
        }
    }
}
