//! Barring and unbarring.

use attangle_sandbox::Profile;

use crate::support::{Private, World};

#[tokio::test]
async fn only_a_person_is_barred_and_only_the_barred_are_unbarred() {
    let w = World::new().await;
    w.server.add_member(Profile::new("robot").bot());
    w.run(&w.alice, "/admin bar member:@robot").await.privately("no need to bar");
    w.run(&w.alice, "/admin unbar member:@bob").await.privately("isn't barred");
    w.run(&w.alice, "/admin bar member:@bob").await.privately("can't start games");
    w.run(&w.alice, "/admin unbar member:@bob").await.privately("may play again");
}
