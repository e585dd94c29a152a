mod plain;
#[path = "../../tests/pictures/samples.rs"]
mod samples;

use attangle_render::{
    Board, Labels, advantage_chart, animation, captures_picture, crosstable, rating_chart,
};
use attangle_rules::{Position, Variant};
use criterion::{Criterion, criterion_group, criterion_main};

fn boards(criterion: &mut Criterion) {
    for (name, (mv, position)) in
        [("middle game", samples::middle_game()), ("crowded grand", samples::crowded_grand())]
    {
        let board = Board::new(position).last_move(Some(mv)).labels(&samples::polish());
        let pixels = image::load_from_memory(&board.png()).unwrap().into_rgba8();
        let mut group = criterion.benchmark_group(format!("board/{name}"));
        group.bench_function("ours", |bencher| bencher.iter(|| board.png()));
        group.bench_function("plain", |bencher| bencher.iter(|| plain::board(&position)));
        group.bench_function("our pixels, default saving alone", |bencher| {
            bencher.iter(|| plain::save(&pixels, pixels.width(), pixels.height()));
        });
    }
}

fn others(criterion: &mut Criterion) {
    let labels = Labels::default();
    let mut bench = |name: &str, draw: &dyn Fn() -> Vec<u8>| {
        criterion.bench_function(name, |bencher| bencher.iter(draw));
    };
    let (start, moves) = (Position::new(Variant::Grand), samples::long_game(60));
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
    config = Criterion::default().sample_size(20);
    targets = boards, others
}
criterion_main!(benches);
