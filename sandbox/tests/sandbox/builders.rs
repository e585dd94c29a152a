//! What serenity's own builders and routes send is accepted, and the replies are ones it can read.

use attangle_sandbox::{Permissions as Rights, Sandbox};
use serenity::all::*;

use crate::{
    raw::Rig,
    toy::{self, PICTURE},
};

#[tokio::test]
async fn an_edit_keeps_whatever_it_leaves_out() {
    let rig = Rig::with(Sandbox::options().strict_user_agent()).await;
    let http = toy::http(&rig.sandbox);
    let channel = ChannelId::new(rig.club.general().get());
    let message = CreateMessage::new()
        .content("Board")
        .button(CreateButton::new("move").label("Move"))
        .add_file(CreateAttachment::bytes(PICTURE, "board.png").description("A board"))
        .allowed_mentions(CreateAllowedMentions::new())
        .nonce(Nonce::String("n1".into()))
        .enforce_nonce(true);
    let posted = channel.send_message(&http, message).await.unwrap();
    let before = rig.alice.last_message().unwrap();
    let edit = async |edit| {
        channel.edit_message(&http, posted.id, edit).await.unwrap();
        rig.alice.last_message().unwrap()
    };

    let after = edit(EditMessage::new().content("Old board")).await;
    assert_eq!(after.files, before.files);
    assert_eq!(after.components, before.components);
    let kept = EditMessage::new().keep_existing_attachment(posted.attachments[0].id);
    let after = edit(kept.components(Vec::new())).await;
    assert_eq!(after.files, before.files);
    assert_eq!(after.content, "Old board");
    assert_eq!(after.buttons(), []);
    assert_eq!(edit(EditMessage::new().remove_all_attachments()).await.files, []);
    assert_eq!(rig.sandbox.violations(), []);
}

#[tokio::test]
async fn threads_pins_roles_and_commands_work_through_serenity() {
    let rig = Rig::new().await;
    rig.club.set_bot_permissions(Rights::ALL);
    let http = toy::http(&rig.sandbox);
    let channel = ChannelId::new(rig.club.general().get());
    let server = GuildId::new(rig.club.id().get());
    let bob = UserId::new(rig.bob.id().get());

    let builder = CreateThread::new("Game").kind(ChannelType::PublicThread);
    let thread = channel.create_thread(&http, builder).await.unwrap().id;
    thread.add_thread_member(&http, bob).await.unwrap();
    let renamed = thread.edit_thread(&http, EditThread::new().name("Over")).await.unwrap();
    assert_eq!(renamed.name, "Over");
    let message = thread.say(&http, "Hi").await.unwrap();
    thread.pin(&http, message.id).await.unwrap();
    assert!(thread.message(&http, message.id).await.unwrap().pinned);
    thread.delete_message(&http, message.id).await.unwrap();
    thread.delete(&http).await.unwrap();
    bob.create_dm_channel(&http).await.unwrap().say(&http, "Hi").await.unwrap();

    let role = RoleId::new(rig.club.add_role("Champion").get());
    http.add_member_role(server, bob, role, Some("Won")).await.unwrap();
    assert_eq!(http.get_member(server, bob).await.unwrap().roles, [role]);
    assert_eq!(http.get_guild_roles(server).await.unwrap().len(), 3);

    let commands = vec![
        CreateCommand::new("Wave at").kind(CommandType::User).name_localized("pl", "Pomachaj"),
        CreateCommand::new("go").description("Goes").contexts(vec![InteractionContext::BotDm]),
    ];
    Command::set_global_commands(&http, commands).await.unwrap();
    let listed = http.get_global_commands_with_localizations().await.unwrap();
    assert_eq!(listed[0].name_localizations.as_ref().unwrap()["pl"], "Pomachaj");
    let application = http.get_current_application_info().await.unwrap();
    assert!(application.integration_types_config.contains_key(&InstallationContext::Guild));
    assert_eq!(rig.sandbox.violations(), []);
}
