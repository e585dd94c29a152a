use std::collections::HashSet;

use fastrand::Rng;
use proptest::prelude::*;

use super::*;
use crate::model::Tournament;

const WAVE: Span = Span::seconds(5);
const END: Time = Time(Span::minutes(30).0);
const ARENA: Arena = Arena {
    minutes: 30,
    repeat: None,
    follows_settings: false,
    is_reminded: true,
    ends_at: Some(END),
};

fn game(winner: Option<Colour>, finished_at: Option<Time>) -> ArenaGame {
    ArenaGame {
        players: [MemberId(1), MemberId(2)],
        winner,
        finished_at,
        has_a_move: true,
        both_have_moved: true,
    }
}

fn contender(member: i64, points: u32, last_opponent: Option<i64>) -> Contender {
    let last_opponent = last_opponent.map(MemberId);
    let score = ArenaScore { points, last_opponent, ..ArenaScore::default() };
    Contender { member: MemberId(member), since: Time(0), score, blocked: Vec::new() }
}

/// What must hold of any one wave.
fn check_wave(waiting: &[Contender], pairs: &[[usize; 2]], more_are_coming: bool, now: Time) {
    let paired: HashSet<_> = pairs.iter().flatten().collect();
    assert_eq!(paired.len(), 2 * pairs.len(), "someone has two games");
    for [white, black] in pairs.iter().map(|pair| pair.map(|it| &waiting[it])) {
        assert!(white.score.colour_lean <= black.score.colour_lean);
        assert!(!white.has_just_met(black) || waiting.len() == 2 && !more_are_coming);
        let has_waited = now - white.since.min(black.since) >= Arena::PATIENCE;
        assert!(
            white.score.points.abs_diff(black.score.points) <= 4 || has_waited || !more_are_coming
        );
    }
    let left: Vec<_> = (0..waiting.len()).filter(|it| !paired.contains(it)).collect();
    for (at, a) in left.iter().map(|&it| &waiting[it]).enumerate() {
        for b in left[..at].iter().map(|&it| &waiting[it]) {
            let is_holding_out = more_are_coming && now - a.since.min(b.since) < Arena::PATIENCE;
            assert!(a.has_just_met(b) || is_holding_out, "two who could play are waiting");
        }
    }
    assert!(more_are_coming || waiting.len() < 2 || !pairs.is_empty(), "the arena has stalled");
}

/// Plays an arena in which games take up to six minutes, and players come and go.
fn play(field: usize, rng: &mut Rng) -> Vec<ArenaGame> {
    let mut ready_at = vec![Some(Time(0)); field];
    let mut games: Vec<ArenaGame> = Vec::new();
    let mut running: Vec<(Time, usize)> = Vec::new();
    for now in (0..(END + Span::minutes(6)).0).step_by(WAVE.0 as usize).map(Time) {
        for (_, index) in running.extract_if(.., |(end, _)| *end <= now) {
            let winner = rng.choice(Colour::ALL).filter(|_| rng.u8(..20) > 0);
            games[index] = ArenaGame { winner, finished_at: Some(now), ..games[index] };
            for player in games[index].players {
                ready_at[player.0 as usize] = ready_at[player.0 as usize].map(|_| now);
            }
        }
        if rng.u8(..20) == 0 {
            let fickle = &mut ready_at[rng.usize(..field)];
            *fickle = fickle.xor(Some(now));
        }
        let scores = ARENA.scores(&games);
        let ready = (0..).map(MemberId).zip(&ready_at).filter_map(|(member, since)| {
            Some((member, scores.get(&member).copied().unwrap_or_default(), (*since)?))
        });
        let (busy, free): (Vec<_>, Vec<_>) = ready.partition(|(_, score, _)| score.is_playing);
        let waiting: Vec<_> = free
            .iter()
            .map(|&(member, score, since)| Contender { member, since, score, blocked: Vec::new() })
            .collect();
        if ARENA.is_pairing(now) {
            let pairs = Arena::pairs(&waiting, !busy.is_empty(), now);
            check_wave(&waiting, &pairs, !busy.is_empty(), now);
            for pair in pairs {
                running.push((now + Span::seconds(rng.i64(20..360)), games.len()));
                games.push(ArenaGame {
                    players: pair.map(|it| waiting[it].member),
                    ..game(None, None)
                });
            }
        }
    }
    games
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn a_whole_arena_is_paired_and_scored_by_the_rules(
        field in prop_oneof![2..=6_usize, 2..=Tournament::MAX_ENTRANTS, Just(Tournament::MAX_ENTRANTS)],
        seed in any::<u64>(),
    ) {
        let games = play(field, &mut Rng::with_seed(seed));
        for (member, score) in ARENA.scores(&games) {
            let own = games.iter().filter(|it| it.players.contains(&member));
            let in_time = own.filter(|it| it.finished_at.unwrap() < END);
            let wins: Vec<_> =
                in_time.filter_map(|it| Some(it.players[it.winner?.index()] == member)).collect();
            let doubled = wins.windows(3).filter(|three| *three == [true; 3]).count();
            let won = wins.iter().filter(|&&won| won).count();
            assert_eq!(score.points as usize, 2 * won + 2 * doubled);
            assert!(score.colour_lean.abs() <= 4, "{score:?}");
        }
    }

    #[test]
    fn a_full_room_is_paired_down_the_table(
        field in 2..=Tournament::MAX_ENTRANTS,
        seed in any::<u64>(),
    ) {
        let mut rng = Rng::with_seed(seed);
        let mut points: Vec<_> = (0..field as u32).map(|place| 2 * place).collect();
        rng.shuffle(&mut points);
        let last_opponent = |member: i64| Some(member ^ 1).filter(|&it| it < field as i64);
        let waiting: Vec<_> =
            (0..).zip(points).map(|(it, points)| contender(it, points, last_opponent(it))).collect();
        let pairs = Arena::pairs(&waiting, false, Time(0));
        check_wave(&waiting, &pairs, false, Time(0));
        assert_eq!(pairs.len(), field / 2);
        for [a, b] in pairs.into_iter().filter(|_| field % 2 == 0) {
            assert!(waiting[a].score.points.abs_diff(waiting[b].score.points) <= 8, "more than four places apart");
        }
    }
}

#[test]
fn a_win_is_doubled_after_two_running_and_one_after_the_end_is_nothing() {
    let (white, black, early) = (Some(Colour::White), Some(Colour::Black), Some(Time(0)));
    let mut games =
        [white, white, None, white, white, black, white].map(|it| game(it, early)).to_vec();
    games.push(game(white, Some(END)));
    let points = |count: usize| ARENA.scores(&games[..count])[&MemberId(1)].points;
    assert_eq!((1..=8).map(points).collect::<Vec<_>>(), [2, 4, 4, 8, 12, 12, 14, 14]);
}

#[test]
fn the_latest_to_arrive_is_the_odd_one_and_a_block_is_never_overridden() {
    let late = Contender { since: Time(1), ..contender(1, 2, None) };
    assert_eq!(
        Arena::pairs(&[late, contender(2, 2, None), contender(3, 0, None)], false, Time(1)),
        [[2, 1]]
    );

    let blocker = Contender { blocked: vec![MemberId(2)], ..contender(1, 0, None) };
    assert!(Arena::pairs(&[blocker, contender(2, 0, None)], false, END).is_empty());
}
