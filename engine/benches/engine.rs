//! How long the engine's calls take.

use std::{hint::black_box, sync::atomic::AtomicBool, time::Duration};

use attangle_engine::{Engine, Level, Limits, evaluation::Network, puzzles, solver};
use attangle_rules::{Position, Variant};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};

const NODES: u64 = 10_000;

static GO_ON: AtomicBool = AtomicBool::new(false);

/// The positions of a game of level 4 against itself.
fn game(variant: Variant) -> Vec<Position> {
    let mut position = Position::new(variant);
    let mut positions = Vec::new();
    while let Some(mv) = Level::ALL[3].choose(&position, 0, &GO_ON) {
        positions.push(position);
        position = position.play_unchecked(mv);
    }
    positions
}

fn search_all(positions: &[Position]) -> u64 {
    let mut engine = Engine::new(4, 0);
    let search = |position| engine.search(position, Limits::default().nodes(NODES), &GO_ON);
    positions.iter().filter_map(search).map(|analysis| analysis.nodes).sum()
}

fn whole_games(c: &mut Criterion) {
    for variant in Variant::ALL {
        let positions = game(variant);
        let mut group = c.benchmark_group(variant.name());
        group
            .sampling_mode(SamplingMode::Flat)
            .throughput(Throughput::Elements(positions.len() as u64));
        group.bench_function("evaluate", |b| {
            b.iter(|| {
                black_box(&positions).iter().map(|at| Network::shipped().evaluate(at)).sum::<i32>()
            });
        });
        group.bench_function("solve in 3", |b| {
            b.iter(|| {
                black_box(&positions)
                    .iter()
                    .map(|at| solver::winning_moves(at, 3).len())
                    .sum::<usize>()
            });
        });
        group.throughput(Throughput::Elements(search_all(&positions)));
        group.bench_function("search", |b| b.iter(|| search_all(&positions)));
    }
}

/// What the bot does for a correct first move in a puzzle.
fn puzzle_replies(c: &mut Criterion) {
    let hardest: Vec<_> = puzzles().iter().filter(|puzzle| puzzle.wins_in == 3).collect();
    let mut group = c.benchmark_group("puzzles");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(hardest.len() as u64));
    group.bench_function("check and defend", |b| {
        b.iter(|| {
            for puzzle in &hardest {
                black_box(solver::winning_moves(&puzzle.position, 3));
                let next = puzzle.position.play_unchecked(puzzle.solution);
                black_box(solver::toughest_defence(&next, 2));
            }
        });
    });
}

fn brief() -> Criterion {
    let second = Duration::from_secs(1);
    Criterion::default().sample_size(10).warm_up_time(second / 4).measurement_time(second)
}

criterion_group!(name = benches; config = brief(); targets = whole_games, puzzle_replies);
criterion_main!(benches);
