//! The subcommands that need no Discord, through the built binary.

use std::fs;

use attangle_rules::{Position, Variant, record::Record};

use crate::support::{Text, process::Host, script};

/// What a subcommand prints when it succeeds.
async fn output(host: &Host, args: &[&str], input: &str) -> String {
    let finished = host.run(args, input).await;
    assert!(finished.success, "{args:?}: {}", finished.err);
    finished.out
}

/// What a subcommand says when it fails, having printed no result.
pub async fn failure(host: &Host, args: &[&str], input: &str) -> String {
    let finished = host.run(args, input).await;
    assert!(!finished.success && finished.out.is_empty(), "{args:?}: {}", finished.out);
    finished.err.lacks("panicked");
    finished.err
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[tokio::test]
async fn replay_prints_the_end_and_the_winner_from_a_file_or_standard_input() {
    let host = Host::new();
    for variant in Variant::ALL {
        let game = script(variant);
        let record = format!("[Variant \"{}\"]\n\n{}\n", variant.name(), game.moves);
        let expected = format!("{}\n{}\n", game.end, game.winner.to_string().to_lowercase());
        host.write("my game.txt", &record);
        assert_eq!(output(&host, &["replay", "my game.txt"], "").await, expected);
        assert_eq!(output(&host, &["replay", "-"], &record).await, expected);
    }
}

#[tokio::test]
async fn replay_says_what_it_assumed_apart_from_its_result() {
    let finished = Host::new().run(&["replay", "-"], "d1 d3").await;
    assert_eq!(finished.out, "classic ..../...../....../w.b..../....../...../.... w\nnone\n");
    finished.err.says("No variant is stated").says("is assumed");
}

#[tokio::test]
async fn replay_names_the_line_the_file_or_the_size_at_fault() {
    let host = Host::new();
    let illegal = "[Variant \"classic\"]\n\n1. d1 d3\n2. d5 a1\n3. d1,d3-a1\n";
    failure(&host, &["replay", "-"], illegal).await.says("line 5").says("d1,d3-a1");
    failure(&host, &["replay", "absent.txt"], "").await.says("cannot read absent.txt");

    let padded = |size: usize| format!("d1 d3{}", "\n".repeat(size - 5));
    output(&host, &["replay", "-"], &padded(Record::MAX_BYTES)).await.says("none");
    failure(&host, &["replay", "-"], &padded(Record::MAX_BYTES + 1)).await.says("64 KB");
}

#[tokio::test]
async fn replay_takes_many_records_but_refuses_a_huge_file_unread() {
    let host = Host::new();
    for end in ["\n", "\r\n", "\r"] {
        let records = "\n[Variant \"classic\"]\n\nd1 d3\n\n\u{feff}[Variant \"classic\"]\nd1 d1\n";
        let finished = host.run(&["replay", "-"], &records.replace('\n', end)).await;
        finished.out.says("w.b");
        finished
            .err
            .says("Game 2, counting its lines from line 6: ")
            .says("line 2")
            .says("1 of 2 games");
    }
    fs::File::create(host.path("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    failure(&host, &["replay", "huge.txt"], "").await.says("at most 64 MB");
}

#[tokio::test]
async fn render_writes_the_picture_of_the_position_given() {
    let host = Host::new();
    let end = script(Variant::Grand).end;
    output(&host, &["render", &end.to_string(), "--out", "end.png"], "").await;
    assert!(fs::read(host.path("end.png")).unwrap() == attangle_render::Board::new(end).png());

    let nowhere = ["render", "classic", "--out", "absent/a.png"];
    failure(&host, &nowhere, "").await.says("cannot write absent/a.png");
    failure(&host, &["render", "chess", "--out", "a.png"], "").await.says("read the position");
    assert!(!host.path("a.png").exists());
}

#[tokio::test]
async fn render_writes_the_format_that_the_name_asks_for() {
    use image::ImageFormat::{Jpeg, Png, WebP};
    let host = Host::new();
    let drawn = attangle_render::Board::new(Position::new(Variant::Grand)).image();
    for (name, format) in
        [("a.jpg", Jpeg), ("a.JPEG", Jpeg), ("a.webp", WebP), ("a.gif", Png), ("a", Png)]
    {
        output(&host, &["render", "grand", "--out", name], "").await;
        let written =
            image::load_from_memory_with_format(&fs::read(host.path(name)).unwrap(), format);
        let written = written.unwrap().into_rgb8();
        assert_eq!(written.dimensions(), drawn.dimensions());
        let error: usize =
            written.iter().zip(drawn.iter()).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        assert!(error <= if format == Jpeg { 3 * drawn.len() } else { 0 }, "{name}: {error}");
    }
}

#[tokio::test]
async fn perft_gives_the_reference_counts_with_or_without_quotes() {
    let host = Host::new();
    for row in rows(include_str!("../../../rules/tests/rules/data/perft.tsv")) {
        assert_eq!(output(&host, &["perft", "3", row[0]], "").await.trim(), row[3]);
    }
    let start = Position::new(Variant::Classic).to_string();
    let unquoted: Vec<_> = ["perft", "2"].into_iter().chain(start.split(' ')).collect();
    assert_eq!(output(&host, &unquoted, "").await, "1332\n");
    failure(&host, &["perft", "deep", "classic"], "").await.says("DEPTH");
}

#[tokio::test]
async fn solve_prints_exactly_the_reference_wins() {
    let host = Host::new();
    for row in rows(include_str!("../../../engine/tests/engine/data/wins.tsv")) {
        let mut wins: Vec<_> = row[2].split(' ').collect();
        wins.sort_unstable();
        assert_eq!(output(&host, &["solve", row[1], row[0]], "").await, wins.join(" ") + "\n");
    }
    assert_eq!(output(&host, &["solve", "1", "classic"], "").await, "\n");
    failure(&host, &["solve", "0", "classic"], "").await.says("MOVES");
}

#[tokio::test]
async fn ugi_finds_a_win_and_ends_with_its_input() {
    let row = rows(include_str!("../../../engine/tests/engine/data/wins.tsv")).next().unwrap();
    let session = format!("ugi\nisready\nposition fen {}\ngo depth 3\n", row[0]);
    let replies = output(&Host::new(), &["ugi"], &session).await;
    replies.says("ugiok\nreadyok\n");
    assert!(replies.ends_with(&format!("bestmove {}\n", row[2])), "{replies}");
}
