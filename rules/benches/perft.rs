//! Perft against a plain ray-walking generator, from the start and from the reference positions.
//! Both count the moves of the last ply without playing them.

#[path = "../tests/rules/plain.rs"]
mod plain;

use std::hint::black_box;

use attangle_rules::{Position, Variant};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use plain::{Grid, Plain};

fn positions(variant: Variant) -> Vec<Position> {
    let rows = include_str!("../tests/rules/data/perft.tsv").lines().skip(1);
    let positions = rows.map(|row| row.split('\t').next().unwrap().parse::<Position>().unwrap());
    positions.filter(|position| position.variant() == variant).collect()
}

fn compare(criterion: &mut Criterion, name: &str, positions: &[Position], depth: u32) {
    let variant = positions[0].variant();
    let grid = Grid::new(variant);
    let boards: Vec<_> = positions.iter().map(Plain::new).collect();
    let fast = || black_box(positions).iter().map(|p| p.perft(depth)).sum::<u64>();
    let plain = || black_box(&boards).iter().map(|b| b.perft(&grid, depth)).sum::<u64>();
    assert_eq!(fast(), plain());

    let mut group = criterion.benchmark_group(format!("perft/{variant}/{name}"));
    group.throughput(Throughput::Elements(fast())).sample_size(10);
    group.bench_function("bitboards", |bencher| bencher.iter(fast));
    group.bench_function("ray-walking", |bencher| bencher.iter(plain));
    group.finish();
}

fn perft(criterion: &mut Criterion) {
    for variant in Variant::ALL {
        // Deep enough for both players to have captures.
        compare(criterion, "start", &[Position::new(variant)], 5);
        compare(criterion, "reference", &positions(variant), 3);
    }
}

criterion_group!(benches, perft);
criterion_main!(benches);
