//! A few members use random commands and press random controls, old ones and twice, as the clock
//! moves. `WANDER_STEPS`, `WANDER_SEED` and `WANDER_RUNS` set its length, first seed and repeats.

mod audit;
mod commands;

use crate::support::alt_text;
use std::{fs, sync::Arc};

use attangle::model::Span;
use attangle_sandbox::{Action, Answer, Member, Message};
use fastrand::Rng;

use crate::support::{Text, World, setting};

struct Wander {
    world: World,
    members: Vec<Member>,
    /// Messages with controls as a member once saw them, oldest first, with that member's index.
    seen: Vec<(usize, Message)>,
    rng: Rng,
}

impl Wander {
    async fn new(seed: u64) -> Self {
        let world = World::new().await;
        let mut rng = Rng::with_seed(seed);
        world.service().app().seed(rng.u64(..));
        let dave = world.server.add_member(attangle_sandbox::Profile::new("dave").locale("pl"));
        let members = vec![world.alice.clone(), world.bob.clone(), world.carol.clone(), dave];
        Self { world, members, seen: Vec::new(), rng }
    }

    async fn step(&mut self) -> String {
        let who = self.rng.usize(..self.members.len());
        let (what, action) = match self.rng.u8(..100) {
            0..4 => return self.wait().await,
            4..30 => {
                let line = commands::any(&self.members, &mut self.rng);
                self.type_in(if line.starts_with("/admin") { 0 } else { who }, line)
            }
            30..50 => match commands::legal_move(&self.world, &self.members, &mut self.rng).await {
                Some((mover, line)) => self.type_in(mover, line),
                None => self.type_in(who, "/challenge".into()),
            },
            _ => match self.press() {
                Some(press) => press,
                None => self.type_in(who, "/games".into()),
            },
        };

        for _ in 0..1 + usize::from(self.rng.u8(..5) == 0) {
            let reply = action().try_send().await.unwrap_or_else(|error| panic!("{what}: {error}"));
            if let Answer::Message(message) = &reply.answer {
                assert!(!message.is_thinking(), "{what} was left thinking");
            }
            self.world.settle().await;
        }
        self.world.clock.advance(Span::seconds(10));
        self.world.settle().await;
        what
    }

    async fn wait(&mut self) -> String {
        let spans =
            [Span::minutes(10), Span::hours(1), Span::hours(9), Span::days(1), Span::days(3)];
        let span = self.rng.choice(spans).unwrap();
        self.world.pass(span).await;
        if self.rng.u8(..8) == 0 {
            self.world.restart().await;
            self.world.service().app().seed(self.rng.u64(..));
        }
        format!("waiting {span:?}")
    }

    fn type_in(&mut self, who: usize, line: String) -> (String, Box<dyn Fn() -> Action>) {
        let general = self.world.server.general();
        let threads = self.world.sandbox.threads(general);
        let thread = self.rng.choice(threads.iter().rev().take(4)).filter(|_| self.rng.bool());
        let member = self.members[who].at(thread.map_or(general, |thread| thread.id));
        (
            format!("{} typing {line}", member.name()),
            Box::new(move || member.command(&line).forced()),
        )
    }

    fn press(&mut self) -> Option<(String, Box<dyn Fn() -> Action>)> {
        let reach = if self.rng.u8(..4) == 0 { usize::MAX } else { 6 };
        let (who, message) = self.rng.choice(self.seen.iter().rev().take(reach))?.clone();
        let member = self.members[who].at(message.channel);
        let name = member.name();
        if let Some(menu) = message.menus().pop().filter(|_| self.rng.bool()) {
            let label = self.rng.choice(menu.options)?.label;
            let what = format!("{name} choosing {label}");
            return Some((what, Box::new(move || member.select(&message, "", &label).forced())));
        }
        let ids: Vec<_> = message.buttons().into_iter().filter_map(|it| it.custom_id).collect();
        let id = self.rng.choice(ids)?;
        Some((
            format!("{name} pressing {id}"),
            Box::new(move || member.press_id(&message, &id).forced()),
        ))
    }

    fn look_around(&mut self) {
        self.seen.retain(|(_, message)| self.world.sandbox.message(message.id).is_some());
        for (who, member) in self.members.iter().enumerate() {
            let places = audit::places(&self.world);
            let messages = places.into_iter().flat_map(|place| member.at(place).messages());
            for message in messages.chain(member.dms()).filter(|it| !it.components.is_empty()) {
                let is_known = |(reader, known): &(usize, Message)| {
                    (*reader, known.id) == (who, message.id)
                        && known.components == message.components
                };
                if !self.seen.iter().rev().any(is_known) {
                    self.seen.push((who, message));
                }
            }
        }
    }
}

#[tokio::test]
async fn whatever_members_do_they_are_answered_and_every_message_stays_true() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let subscriber = tracing_subscriber::fmt().with_writer(Arc::new(log.reopen().unwrap()));
    let _logging = tracing::subscriber::set_default(subscriber.finish());
    let first_seed = setting("WANDER_SEED", 1);
    let mut controls_checked = 0;
    for seed in first_seed..first_seed + setting("WANDER_RUNS", 1) {
        let mut wander = Wander::new(seed).await;
        for step in 0..setting("WANDER_STEPS", 60) {
            println!("seed {seed}, step {step}: {}", wander.step().await);
            controls_checked += audit::check(&wander.world, &wander.members).await;
            fs::read_to_string(log.path()).unwrap().lacks("ERROR").lacks("WARN");
            wander.look_around();
        }
        wander.world.stop().await;
    }
    assert!(controls_checked > 0, "the audit recognised no control");
    fs::read_to_string(log.path()).unwrap().says("INFO");
}

#[tokio::test]
async fn a_seed_fixes_colours_openings_puzzles_and_the_computers_moves() {
    let draws = async |seed| {
        let Wander { world: w, .. } = Wander::new(seed).await;
        for _ in 0..3 {
            w.run(&w.alice, "/computer level:1").await;
            w.press(&w.bob, &w.run(&w.carol, "/challenge opening:even").await, "Accept").await;
        }
        let puzzle = alt_text(w.run(&w.alice, "/puzzle practice:1").await.message()).to_owned();
        let games = audit::games(&w).await.into_iter();
        (puzzle, games.map(|it| (it.players[0].id(), it.position)).collect::<Vec<_>>())
    };
    let (first, again, other) = tokio::join!(draws(1), draws(1), draws(2));
    assert_eq!(first, again);
    assert!(first.0 != other.0 && first.1 != other.1);
}
