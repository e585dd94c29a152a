//! The organiser role.

use super::steps::confirm;
use crate::support::{Private, Text, World};

#[tokio::test]
async fn the_organiser_role_runs_events_and_nothing_else() {
    let w = World::new().await;
    let role = w.server.add_role("Helpers");
    w.server.give_role(&w.bob, role);
    w.run(&w.bob, "/league create name:Club").await.privately("Manage Server");
    w.run(&w.alice, "/admin organisers role:@everyone").await.privately("let everyone");
    w.run(&w.alice, "/admin organisers role:@Helpers").await.privately(&format!("<@&{role}>"));

    for (line, answer) in [
        ("/league create name:Club", "open for sign-up"),
        ("/league start", "waiting for"),
        ("/league terms rest-days:1", "a day's rest"),
        ("/league table", "on its way"),
        ("/league pause", "is paused"),
        ("/tournament create name:Cup", "open for sign-up"),
        ("/tournament start at:in a week", "starts by itself"),
        ("/tournament season-start name:Winter", "has started"),
        ("/tournament season-close", "is closed"),
    ] {
        w.run(&w.carol, line).await.privately(&format!("needs the <@&{role}> role"));
        w.run(&w.bob, line).await.privately(answer);
    }
    for (member, runs_events, administers) in
        [(&w.carol, false, false), (&w.bob, true, false), (&w.alice, true, true)]
    {
        let list = w.press(member, &w.run(member, "/help").await, "All commands").await;
        assert_eq!(list.content().contains("/tournament create"), runs_events);
        assert_eq!(list.content().contains("/admin"), administers);
    }
    confirm(&w, &w.bob, "/tournament cancel").await.privately("has been cancelled");
    for line in ["/admin organisers", "/admin void game:1 reason:why", "/admin champion of:season"]
    {
        w.act(w.bob.command(line).forced()).await.privately("Manage Server").lacks("role");
    }

    let question = w.run(&w.bob, "/league end").await;
    w.run(&w.alice, "/admin organisers").await;
    w.press(&w.bob, &question, "End it").await.privately("Manage Server");
}
