mod plain;
#[path = "../../tests/pictures/samples.rs"]
mod samples;

use std::{collections::VecDeque, time::Duration};

use attangle_render::{
    Board, Labels, advantage_chart, animation, captures_picture, crosstable, forget_bands,
    rating_chart,
};
use attangle_rules::{Position, Variant};
use criterion::{BatchSize, Criterion, criterion_group, criterion_main};

/// Boards from many random games, played in turn and without end, as a busy server draws them.
fn boards_of_games(variant: Variant, tables: usize) -> impl FnMut() -> Board {
    let mut games = (0..).map(move |seed| samples::game(variant, seed).into_iter());
    let mut random = fastrand::Rng::with_seed(0);
    let mut playing: VecDeque<_> = games.by_ref().take(tables).collect();
    for game in &mut playing {
        game.nth(random.usize(..game.len()));
    }
    move || loop {
        let mut game = playing.pop_front().unwrap();
        match game.next() {
            Some((mv, position)) => {
                playing.push_back(game);
                return Board::new(position).last_move(Some(mv));
            }
            None => playing.push_front(games.next().unwrap()),
        }
    }
}

fn games(criterion: &mut Criterion) {
    use Variant::{Classic, Grand};
    for (variant, tables) in [(Classic, 32), (Classic, 1000), (Grand, 32)] {
        let name = format!("games/{variant}/{tables} tables");
        let mut next = boards_of_games(variant, tables);
        forget_bands();
        // This also fills the cache.
        let bytes: usize = (0..1000).map(|_| next().png().len()).sum();
        println!("{name}: {} bytes a board", bytes / 1000);
        criterion.bench_function(&name, |bencher| {
            bencher.iter_batched(&mut next, |board| board.png(), BatchSize::PerIteration);
        });
    }
}

fn one_board(criterion: &mut Criterion) {
    for (name, (mv, position)) in
        [("middle game", samples::middle_game()), ("crowded grand", samples::crowded_grand())]
    {
        let board = Board::new(position).last_move(Some(mv)).labels(&samples::polish());
        let indexed = plain::Indexed::decode(&board.png());
        let mut group = criterion.benchmark_group(format!("board/{name}"));
        let mut bench = |way: &str, prepare: fn(), make: &dyn Fn() -> Vec<u8>| {
            println!("board/{name}/{way}: {} bytes", make().len());
            group.bench_function(way, |bencher| {
                bencher.iter_batched(prepare, |()| make(), BatchSize::PerIteration);
            });
        };
        bench("repeated", || {}, &|| board.png());
        bench("cold", forget_bands, &|| board.png());
        bench("our drawing, saved by image", || {}, &|| plain::save(&board.image()));
        bench("our indices, saved by png", || {}, &|| indexed.save());
    }
}

fn others(criterion: &mut Criterion) {
    let labels = Labels::default();
    let mut bench = |name: &str, draw: &dyn Fn() -> Vec<u8>| {
        criterion.bench_function(name, |bencher| bencher.iter(draw));
    };
    let start = Position::new(Variant::Grand);
    let moves = samples::long_game(60);
    bench("animation/60 moves", &|| animation(start, &moves, None, &labels));
    for ratings in [50, 100_000].map(samples::ratings) {
        let name = format!("rating chart/{}", ratings.len());
        bench(&name, &|| rating_chart(&ratings, "2025-03-09", "2026-11-28"));
    }
    bench("advantage chart", &|| advantage_chart(&samples::CHANCES, &[13, 20, 28], &labels));
    let rows = samples::tournament(16, 2);
    bench("crosstable/16", &|| crosstable(&rows));
    bench("captures", &|| captures_picture(Variant::Classic));
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).nresamples(2000).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_millis(1500));
    targets = games, one_board, others
}
criterion_main!(benches);
