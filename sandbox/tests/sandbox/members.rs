//! Roles, and members who leave.

use attangle_sandbox::Permissions;
use serde_json::json;

use crate::raw::Rig;

#[tokio::test]
async fn giving_a_role_needs_the_permission_and_a_higher_role() {
    let rig = Rig::new().await;
    let role = rig.club.add_role("Champion");
    let member = format!("/guilds/{}/members/{}", rig.club.id(), rig.bob.id());
    let path = format!("{member}/roles/{role}");
    assert_eq!(rig.ask("PUT", &path).await, Err(50013));
    rig.club.set_bot_permissions(Permissions::ORDINARY | Permissions::MANAGE_ROLES);
    assert_eq!(rig.request("PUT", &path).send().await.unwrap().status(), 204);
    assert_eq!(rig.club.holders(role), [rig.bob.id()]);
    assert_eq!(rig.ask("GET", &member).await.unwrap()["roles"], json!([role]));
    rig.ask("DELETE", &path).await.unwrap();
    assert_eq!(rig.club.holders(role), []);

    rig.club.raise_role(role);
    assert_eq!(rig.ask("PUT", &path).await, Err(50013));
    rig.club.delete_role(role);
    assert_eq!(rig.ask("PUT", &path).await, Err(10011));
    assert_eq!(rig.sandbox.violations(), []);
}

#[tokio::test]
async fn a_member_who_leaves_is_unknown_and_loses_their_roles() {
    let rig = Rig::new().await;
    rig.club.set_bot_permissions(Permissions::ALL);
    let role = rig.club.add_role("Champion");
    rig.club.give_role(&rig.bob, role);
    rig.club.remove_member(&rig.bob);
    let member = format!("/guilds/{}/members/{}", rig.club.id(), rig.bob.id());
    assert_eq!(rig.ask("GET", &member).await, Err(10007));
    assert_eq!(rig.ask("PUT", &format!("{member}/roles/{role}")).await, Err(10007));
    assert_eq!(rig.club.holders(role), []);
    rig.club.remove_bot();
    assert_eq!(rig.ask("GET", &member).await, Err(10004));
}

#[tokio::test]
async fn a_role_pings_if_it_is_allowed_and_mentionable() {
    let rig = Rig::new().await;
    let role = rig.club.add_role("Players");
    rig.club.give_role(&rig.bob, role);
    let pinged = async |allowed| {
        let body = json!({ "content": format!("<@&{role}>"), "allowed_mentions": allowed });
        rig.post(body).await.unwrap();
        rig.alice.last_message().unwrap().pinged
    };
    assert_eq!(pinged(json!({ "roles": [role] })).await, []);
    rig.club.set_bot_permissions(Permissions::ORDINARY | Permissions::MENTION_EVERYONE);
    assert_eq!(pinged(json!({ "roles": [role] })).await, [rig.bob.id()]);
    rig.club.set_bot_permissions(Permissions::ORDINARY);
    rig.club.make_mentionable(role);
    assert_eq!(pinged(json!({ "parse": ["roles"] })).await, [rig.bob.id()]);
    assert_eq!(pinged(json!({ "parse": ["users"] })).await, []);
}

#[tokio::test]
async fn a_role_can_be_an_options_value() {
    let mut rig = Rig::new().await;
    let role = rig.club.add_role("Players");
    let options = json!([{ "type": 8, "name": "role", "description": "Which" }]);
    rig.register(json!([{ "name": "go", "description": "Goes", "options": options }]))
        .await
        .unwrap();
    let payload = rig.receive(rig.alice.command("/go @players")).await.payload;
    let command: serenity::all::CommandInteraction = serde_json::from_value(payload).unwrap();
    assert_eq!(command.data.options[0].value.as_role_id(), Some(role.get().into()));
    assert_eq!(command.data.resolved.roles[&role.get().into()].name, "Players");
}

#[tokio::test]
async fn a_server_tells_who_owns_it_and_what_its_roles_grant() {
    let rig = Rig::new().await;
    let role = rig.club.add_role("Moderators");
    rig.club.set_role_permissions(role, Permissions::MANAGE_ROLES);
    let server = rig.ask("GET", &format!("/guilds/{}", rig.club.id())).await.unwrap();
    assert_eq!(server["owner_id"], json!(rig.alice.id()));
    assert_eq!(server["roles"][2]["permissions"], json!(Permissions::MANAGE_ROLES));
    assert!(server.get("members").is_none());
}
