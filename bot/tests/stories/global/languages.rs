//! Two who share no language.

use attangle::model::Span;
use attangle_rules::Variant;
use attangle_sandbox::Profile;

use super::{join, last_dm, seated, stored};
use crate::support::{Text, World, alt_text, script};

#[tokio::test]
async fn a_german_and_a_spanish_speaker_each_see_their_own_language() {
    let w = World::new().await;
    let jutta = w.server.add_member(Profile::new("jutta").locale("de"));
    let ines = w.sandbox.add_server("Peña").add_member(Profile::new("ines").locale("es-419"));
    join(&w, &jutta, "").await.says("Du wartest auf eine Partie");
    join(&w, &ines, "").await.says("Partida #1");

    last_dm(&jutta).says("ines").lacks(&ines.mention());
    last_dm(&ines).says("jutta").lacks(&jutta.mention());

    let players = seated(&w, 1, [&jutta, &ines]).await;
    for (ply, &mv) in script(Variant::Classic).moves.iter().enumerate() {
        let player = players[ply % 2];
        let (turn, pictured) =
            if player.id() == jutta.id() { ("ist am Zug", "Brett") } else { ("Juega", "Tablero") };
        alt_text(last_dm(player).says(turn)).says(pictured);
        if ply < 2 && player.id() == jutta.id() {
            w.run(&jutta.in_dms(), "/move z9").await.says("kein Feld z9").lacks("casilla");
        }
        let preview = w.tap(player, &last_dm(player), mv).await;
        w.press(player, &preview, &preview.message().buttons()[0].label).await;
        w.pass(Span::minutes(1)).await;
    }
    assert!(stored(&w, 1).await.rating_changes().is_some());

    for (member, won, foreign) in
        [(&jutta, "gewinnt mit 3 Türmen", "artida"), (&ines, "gana con 3 torres", "Partie")]
    {
        let messages = member.dms();
        assert!(messages.iter().any(|message| message.content.contains(won)));
        for message in messages {
            let other = if member.id() == jutta.id() { &ines } else { &jutta };
            message.lacks(foreign).lacks("Game #").lacks(&other.mention());
        }
    }
}
