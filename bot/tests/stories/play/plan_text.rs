use crate::support::{Text, World};

#[tokio::test]
async fn a_plan_reads_moves_as_they_are_read_everywhere() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3 d4 c4").await;
    let lines = "if a1 then c3;c4-d4 or if a3 then a2,if b1 then b2";
    let saved = w.act(game.white.command("/plan").option("lines", lines)).await;
    saved.says("if a1 then c3,c4-d4").says("if a3 then a2").says("if b1 then b2");
}
