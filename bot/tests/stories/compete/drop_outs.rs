//! Tournaments of any size end, whoever leaves and however. These talk to the club directly.

use attangle::{
    club::{
        Announcer, App, Clock, Receipt, Scheduler, community, compete,
        compete::{Outcome, Row},
        outbox, play,
        play::Seen,
        presence,
    },
    model::{Format, Phase, Span, Terms, Time, TimeControl},
};
use attangle_rules::Variant;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::support::{
    direct::{open, place, visit},
    scratch_folder,
};

#[derive(Clone, Copy, Debug)]
enum Step {
    Move,
    Resign,
    Withdraw,
    Erase,
    Vacation,
    Wait,
}

async fn wait(app: &App, clock: &Clock, span: Span) {
    clock.advance(span);
    presence::beat(app).await.unwrap();
    let mut scheduler = Scheduler::default();
    while scheduler.run(app).await.unwrap() {}
}

async fn run_event(entrants: usize, division_size: usize, double: bool, steps: Vec<(usize, Step)>) {
    let folder = scratch_folder();
    let clock = Clock::manual(Time(0));
    let app = open(&folder.path().join("club.db"), &clock).await;
    let format = Format {
        terms: Terms::new(Variant::Classic, TimeControl::Standard, true),
        double,
        division_size,
    };
    let id = compete::create_tournament(&app, &visit(&app, 0).await, "Cup", format, place())
        .await
        .unwrap()
        .id;
    for user in 0..entrants {
        compete::join_tournament(&app, &visit(&app, user).await, id).await.unwrap();
    }
    compete::start_tournament(&app, &visit(&app, 0).await, id, place()).await.unwrap();
    for user in 0..entrants {
        let games = play::running_games(&app, &visit(&app, user).await).await.unwrap();
        outbox::record(
            &app,
            games.iter().map(|game| Receipt::Revealed(game.id, game.revision, app.now())),
        )
        .await
        .unwrap();
    }

    for (user, step) in steps {
        let me = visit(&app, user % entrants).await;
        let games = play::running_games(&app, &me).await.unwrap();
        let Some(first) = games.first() else { continue };
        match step {
            Step::Move => {
                for game in games.iter().filter(|game| game.awaits(me.me.id)) {
                    let me = visit(&app, user % entrants).await;
                    play::make_move(
                        &app,
                        &me,
                        Seen::of(game),
                        game.position.legal_moves()[0],
                        |_| Announcer::Runner,
                    )
                    .await
                    .unwrap();
                }
            }
            Step::Resign => drop(play::resign(&app, &me, first.number, false).await.unwrap()),
            Step::Withdraw => {
                drop(compete::leave_tournament(&app, &me, id, Phase::Running).await.unwrap())
            }
            Step::Erase => community::erase(&app, &me).await.unwrap(),
            Step::Vacation => drop(community::set_vacation(&app, &me, 1).await.unwrap()),
            Step::Wait => wait(&app, &clock, Span::days(1)).await,
        }
    }
    wait(&app, &clock, Span::days(30)).await;

    let event = compete::roster(&app, &visit(&app, 0).await, id).await.unwrap();
    assert_eq!((event.tournament.phase, event.entrants.len()), (Phase::Finished, entrants));
    let legs = 1 + usize::from(double);
    for division in 0..event.division_count() {
        let rows = compete::standings(&app, &event, division).await.unwrap().rows;
        let merit = |row: &Row| (!row.entrant.withdrawn, row.points, row.tie_break);
        assert!(rows.is_sorted_by_key(|row| std::cmp::Reverse(merit(row))));
        assert!(rows.iter().all(|row| !row.is_no_show || row.points == 0));
        for (index, row) in rows.iter().enumerate() {
            let wins = |games: &[Outcome]| {
                games.iter().filter(|it| matches!(it, Outcome::Won { .. })).count()
            };
            let beaten = row
                .against
                .iter()
                .zip(&rows)
                .map(|(games, other)| wins(games) as u32 * other.points);
            assert_eq!(row.tie_break, beaten.sum::<u32>());
            for (other, games) in
                row.against.iter().enumerate().filter(|&(other, _)| other != index)
            {
                let decided = wins(games) + wins(&rows[other].against[index]);
                assert!(decided == legs || row.is_no_show || rows[other].is_no_show);
                assert!(games.len() == legs && !games.contains(&Outcome::Playing));
            }
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_event_ends_with_every_pairing_decided(
        entrants in 2..14_usize,
        division_size in 2..8_usize,
        double in any::<bool>(),
        steps in prop::collection::vec((0..1000_usize, prop_oneof![
            6 => Just(Step::Move),
            2 => Just(Step::Resign),
            2 => Just(Step::Withdraw),
            1 => Just(Step::Erase),
            1 => Just(Step::Vacation),
            2 => Just(Step::Wait),
        ]), 0..30),
    ) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(run_event(entrants, division_size, double, steps));
    }
}
