//! Clubs whose members all keep games going, paired by the bot's rule and first come, first served.

use attangle::model::{MemberId, Seeker, Span, Time, next_pair};
use fastrand::Rng;

const DAYS: i64 = 180;
/// As often as the bot looks again.
const STEP: Span = Span::minutes(30);

type Rule = fn(&[Seeker], Time) -> Option<[usize; 2]>;

pub fn simulate() {
    println!(
        "Pairing over {DAYS} days: games, waits in hours, rating gaps, and repeats of the last opponent"
    );
    for (size, clubs) in [(4, 100), (30, 20), (1000, 1)] {
        for (name, rule) in [("ours", next_pair as Rule), ("first come", first_come)] {
            let mut record = Record::default();
            (0..clubs).for_each(|seed| run(size, seed, rule, &mut record));
            let games = record.gaps.len();
            println!(
                "  {size} members, {name}: {:.1} games a member, wait {}, gap {}, repeats {:.0}%",
                2.0 * games as f64 / (size as f64 * clubs as f64),
                spread(&mut record.waits),
                spread(&mut record.gaps),
                50.0 * record.repeats as f64 / games as f64,
            );
        }
    }
}

fn first_come(seekers: &[Seeker], _: Time) -> Option<[usize; 2]> {
    let mut waiting: Vec<_> = (0..seekers.len()).filter(|&it| seekers[it].wants_a_game).collect();
    waiting.sort_by_key(|&it| seekers[it].since);
    waiting
        .iter()
        .find_map(|&a| Some([a, *waiting.iter().find(|&&b| seekers[a].may_meet(&seekers[b]))?]))
}

#[derive(Default)]
struct Record {
    waits: Vec<f64>,
    gaps: Vec<f64>,
    repeats: usize,
}

fn spread(values: &mut [f64]) -> String {
    values.sort_by(f64::total_cmp);
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    format!("{mean:.1} (90th percentile {:.1})", values[values.len() * 9 / 10])
}

/// Ratings have a deviation of 200. Each member keeps 1 to 3 games, which last 2 to 14 days.
fn run(size: usize, seed: u64, rule: Rule, record: &mut Record) {
    let mut rng = Rng::with_seed(seed);
    let keeps: Vec<_> = (0..size).map(|_| rng.usize(1..=3)).collect();
    let seeker = |index| Seeker {
        member: MemberId(index as i64),
        rating: 1500.0 + 200.0 * ((0..12).map(|_| rng.f64()).sum::<f64>() - 6.0),
        wants_a_game: true,
        ..Seeker::default()
    };
    let mut seekers: Vec<_> = (0..size).map(seeker).collect();
    let mut last_opponents = vec![None; size];
    let mut running: Vec<(Time, [usize; 2])> = Vec::new();
    for now in (0..Span::days(DAYS).0).step_by(STEP.0 as usize).map(Time) {
        for (_, [a, b]) in running.extract_if(.., |(end, _)| *end <= now) {
            for (me, other) in [(a, b), (b, a)] {
                let seeker = &mut seekers[me];
                seeker.avoids.remove(&MemberId(other as i64));
                seeker.met.insert(MemberId(other as i64), now);
                if !std::mem::replace(&mut seeker.wants_a_game, true) {
                    seeker.since = now;
                }
            }
        }
        while let Some([a, b]) = rule(&seekers, now) {
            record.gaps.push((seekers[a].rating - seekers[b].rating).abs());
            for (me, other) in [(a, b), (b, a)] {
                let seeker = &mut seekers[me];
                record.waits.push((now - seeker.since).as_days() * 24.0);
                record.repeats += usize::from(last_opponents[me].replace(other) == Some(other));
                seeker.avoids.insert(MemberId(other as i64));
                seeker.wants_a_game = seeker.avoids.len() < keeps[me];
                seeker.since = now;
            }
            running.push((now + Span::hours(rng.i64(48..=336)), [a, b]));
        }
    }
}
