//! Titles, medals and champions' roles.

use attangle::model::Span;
use attangle_sandbox::{Fault, Permissions, Profile, Route};

use super::{
    league::{self, REST},
    steps::{award, beat, confirm, start_cup},
};
use crate::support::{Private, Text, World, file_text};

fn let_the_bot_manage_roles(w: &World) {
    w.server.set_bot_permissions(Permissions::ORDINARY | Permissions::MANAGE_ROLES);
}

#[tokio::test]
async fn honours_and_roles_follow_a_ruling() {
    let w = World::new().await;
    let_the_bot_manage_roles(&w);
    let [cup, season] = ["Cup", "Season"].map(|name| w.server.add_role(name));
    w.run(&w.bob, "/league hall-of-fame").await.privately("Nobody has a medal yet");
    w.run(&w.alice, "/admin champion of:tournament role:@Cup")
        .await
        .privately("passes on")
        .lacks("⚠️");
    w.run(&w.alice, "/tournament season-start name:Winter").await;
    start_cup(&w, &[&w.bob, &w.carol]).await;
    let game = beat(&w, &w.bob, &w.carol).await;
    w.run(&w.alice, "/tournament season-close").await;
    w.run(&w.alice, "/admin champion of:season role:@Season").await;
    assert_eq!([cup, season].map(|role| w.server.holders(role)), [[w.bob.id()]; 2]);
    let profile = w.run(&w.carol, "/profile member:@bob").await;
    profile.says("**Honours** 🏆 2").says("🏆 Cup").says("🏆 Winter · Classic");
    w.press(&w.carol, &profile, "Hall of fame").await.says("**1.** bob · 🏆 2").lacks("carol");

    confirm(&w, &w.alice, &award(&game, &w.carol)).await;
    w.run(&w.bob, "/league hall-of-fame").await.says("**1.** carol · 🏆 2").lacks("bob");
    assert_eq!([cup, season].map(|role| w.server.holders(role)), [[w.carol.id()]; 2]);
    let export = w.run(&w.carol, "/privacy export").await;
    file_text(export.message()).says(r#""event": "Winter""#).says(&cup.to_string());

    w.run(&w.alice, "/admin champion of:season").await.privately("no role now");
    assert_eq!(w.server.holders(season), []);
    confirm(&w, &w.carol, "/privacy erase").await;
    assert_eq!(w.server.holders(cup), []);
    w.run(&w.bob, "/league hall-of-fame").await.says("Nobody has a medal yet");
}

#[tokio::test]
async fn a_leagues_role_passes_on_once_the_bot_may_and_never_with_permissions() {
    let w = World::new().await;
    let role = w.server.add_role("Champion");
    league::start(&w, "", &[w.bob.clone(), w.carol.clone()]).await;
    w.run(&w.alice, "/admin check").await.lacks("role");
    w.run(&w.alice, "/admin champion of:league role:@Champion")
        .await
        .says("needs **Manage Roles**");
    league::play(&w, "bob carol").await;
    assert_eq!(w.server.holders(role), []);
    w.run(&w.alice, "/admin check")
        .await
        .says("⚠️ Pass on a champion's role")
        .says("**Manage Roles**");

    let_the_bot_manage_roles(&w);
    w.run(&w.alice, "/admin check").await.says("✅ Pass on a champion's role");
    assert_eq!(w.server.holders(role), [w.bob.id()]);
    w.pass(REST).await;
    league::play(&w, "carol bob").await;
    assert_eq!(w.server.holders(role), [w.carol.id()]);

    w.server.set_role_permissions(role, Permissions::ADMINISTRATOR);
    w.pass(REST).await;
    league::play(&w, "bob carol").await;
    assert_eq!(w.server.holders(role), []);
    w.run(&w.alice, "/admin check").await.says("grants permissions");
}

#[tokio::test]
async fn only_a_harmless_role_that_its_chooser_could_give_is_accepted() {
    let w = World::new().await;
    let_the_bot_manage_roles(&w);
    // Of roles that share a position, the older ranks higher.
    let [_, high, moderators, _] =
        ["Champion", "High", "Moderators", "Young"].map(|name| w.server.add_role(name));
    w.server.set_role_permissions(moderators, Permissions::MANAGE_ROLES);
    w.server.raise_role(high);
    let dave = w.server.add_member(Profile::new("dave"));
    w.server.set_permissions(&dave, Permissions::ORDINARY | Permissions::MANAGE_GUILD);
    let choose = async |member, role: &str| {
        w.run(member, &format!("/admin champion of:season role:@{role}")).await
    };

    choose(&w.alice, "Moderators").await.privately("grants permissions");
    choose(&w.alice, "everyone").await.privately("can't be passed on");
    choose(&w.alice, "High").await.privately("my role must be above it");
    choose(&dave, "Champion").await.privately("can't give");
    w.server.give_role(&dave, moderators);
    choose(&dave, "Champion").await.privately("can't give");
    choose(&dave, "Young").await.privately("passes on");
    w.server.raise_role(moderators);
    choose(&dave, "High").await.privately("can't give");
    choose(&dave, "Champion").await.privately("passes on");
}

#[tokio::test]
async fn a_champion_who_left_unnoticed_gets_the_role_back() {
    let w = World::new().await;
    let_the_bot_manage_roles(&w);
    let role = w.server.add_role("Champion");
    league::start(&w, "", &[w.bob.clone(), w.carol.clone()]).await;
    w.run(&w.alice, "/admin champion of:league role:@Champion").await;
    league::play(&w, "bob carol").await;
    let leave_and_rejoin = || {
        w.server.remove_member(&w.bob);
        w.server.admit(&w.bob);
        assert_eq!(w.server.holders(role), []);
    };
    leave_and_rejoin();
    w.pass(REST).await;
    assert_eq!(w.server.holders(role), [w.bob.id()], "with the daily check of members");
    leave_and_rejoin();
    league::play(&w, "bob carol").await;
    assert_eq!(w.server.holders(role), [w.bob.id()], "with a second title");
}

#[tokio::test]
async fn joint_champions_cost_one_refusal_and_then_one_request_each() {
    let w = World::new().await;
    let role = w.server.add_role("Champion");
    w.run(&w.alice, "/tournament season-start name:Winter").await;
    for pair in 0..3 {
        let [winner, loser] = ["w", "l"].map(|side| w.server.add_member(format!("{side}{pair}")));
        w.win(&winner, &loser).await;
    }
    w.run(&w.alice, "/tournament season-close").await;
    let tries = || w.sandbox.requests().iter().filter(|it| it.route == Route::AddRole).count();
    let limit = Fault::RateLimit(Span::seconds(10).duration()).on(Route::AddRole);
    w.run(&w.alice, "/admin champion of:season role:@Champion").await;
    assert_eq!(tries(), 1, "one refusal speaks for all");

    let_the_bot_manage_roles(&w);
    w.sandbox.inject(limit);
    w.run(&w.alice, "/admin check").await;
    w.pass(Span::seconds(10)).await;
    assert_eq!((w.server.holders(role).len(), tries()), (3, 1 + 1 + 3));
}
