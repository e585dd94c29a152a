//! Perft against a plain ray-walking generator, over every reference position of each variant.
//! Both count the moves of the last ply without playing them.

#[path = "../tests/rules/plain.rs"]
mod plain;

use std::hint::black_box;

use attangle_rules::{Position, Variant};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use plain::{Grid, Plain};

const DEPTH: u32 = 3;

fn positions(variant: Variant) -> Vec<Position> {
    let rows = include_str!("../tests/rules/data/perft.tsv").lines().skip(1);
    let positions = rows.map(|row| row.split('\t').next().unwrap().parse::<Position>().unwrap());
    positions.filter(|position| position.variant() == variant).collect()
}

fn perft(criterion: &mut Criterion) {
    for variant in Variant::ALL {
        let (positions, grid) = (positions(variant), Grid::new(variant));
        let boards: Vec<_> = positions.iter().map(Plain::new).collect();
        let fast = || black_box(&positions).iter().map(|p| p.perft(DEPTH)).sum::<u64>();
        let plain = || black_box(&boards).iter().map(|b| b.perft(&grid, DEPTH)).sum::<u64>();
        assert_eq!(fast(), plain());

        let mut group = criterion.benchmark_group(format!("perft/{variant}"));
        group.throughput(Throughput::Elements(fast()));
        group.bench_function("bitboards", |bencher| bencher.iter(fast));
        group.bench_function("ray-walking", |bencher| bencher.iter(plain));
        group.finish();
    }
}

criterion_group!(benches, perft);
criterion_main!(benches);
