//! The demo's servers and people.

use attangle_sandbox::{ChannelKind, Member, Permissions, Profile, Sandbox, Server};

pub struct Scene {
    pub club: Server,
    /// The club's, its administrator first.
    pub members: Vec<Member>,
    /// A member of the other server alone.
    pub stranger: Member,
}

impl Scene {
    pub fn set(sandbox: &Sandbox) -> Self {
        let club = add_server(sandbox, "Attangle Club");
        club.add_channel("puzzles", ChannelKind::Text);
        let alice = club.add_member(Profile::new("alice").administrator());
        let [bob, carol, dave] = ["bob", "carol", "dave"].map(|name| club.add_member(name));

        let cafe = add_server(sandbox, "Kawiarnia Gier");
        cafe.set_locale("pl");
        let stranger = cafe.add_member(Profile::new("marta").locale("pl").administrator());
        cafe.admit(&carol);

        // Only an account that has the app can use it here.
        let without_bot = sandbox.add_server_without_app("Book Circle");
        without_bot.admit(&alice);
        without_bot.admit(&dave);
        sandbox.edit_application(|application| {
            application.allow_user_installs(true);
            application.owner = Some(alice.id());
        });
        alice.install_app();
        Self { club, members: vec![alice, bob, carol, dave], stranger }
    }
}

/// With all that the optional features need.
fn add_server(sandbox: &Sandbox, name: &str) -> Server {
    let server = sandbox.add_server(name);
    server.set_bot_permissions(
        Permissions::ORDINARY | Permissions::PIN_MESSAGES | Permissions::MANAGE_ROLES,
    );
    for role in ["Champion", "Organisers", "Players"] {
        server.make_mentionable(server.add_role(role));
    }
    server
}
