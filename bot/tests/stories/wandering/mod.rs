//! A few members use random commands and press random controls, old ones and twice, as the clock
//! moves. `WANDER_STEPS`, `WANDER_SEED` and `WANDER_RUNS` set its length, first seed and repeats.

mod audit;
mod commands;
mod invariants;
mod ploys;

use std::{fs, sync::Arc};

use attangle::model::Span;
use attangle_sandbox::{Action, Answer, Member, Message, Profile, Reply};
use fastrand::Rng;
use invariants::{Invariants, State};
use ploys::Ploy;

use crate::support::{Text, World, alt_text, setting};

/// Members of another server, of which the wanderers must never hear.
const STRANGERS: [&str; 2] = ["Zebulon", "Zenobia"];
const OTHER_SERVER: &str = "Zanzibar";

struct Wander {
    world: World,
    members: Vec<Member>,
    /// Messages with controls as a member once saw them, oldest first, with that member's index.
    seen: Vec<(usize, Message)>,
    invariants: Invariants,
    rng: Rng,
}

impl Wander {
    async fn new(seed: u64) -> Self {
        let world = World::new().await;
        let mut rng = Rng::with_seed(seed);
        world.service().app().seed(rng.u64(..));
        let dave = world.server.add_member(Profile::new("dave").locale("pl"));
        let members = vec![world.alice.clone(), world.bob.clone(), world.carol.clone(), dave];
        Self { world, members, seen: Vec::new(), invariants: Invariants::default(), rng }
    }

    /// Gives the lowest id of every kind to another server, for forged controls to name.
    async fn settle_strangers(&self) {
        let w = &self.world;
        let server = w.sandbox.add_server(OTHER_SERVER);
        let [one, other] =
            STRANGERS.map(|name| server.add_member(Profile::new(name).administrator()));
        for line in ["/tournament create", "/league create", "/tournament season-start"] {
            w.run(&one, &format!("{line} name:{OTHER_SERVER}")).await;
        }
        w.press(&other, &w.run(&one, "/challenge clock:none").await, "Accept").await;
        for line in ["/challenge", "/play keep:3"] {
            w.run(&one, line).await;
        }
    }

    async fn step(&mut self) {
        let who = self.rng.usize(..self.members.len());
        match self.rng.u8(..100) {
            0..4 => self.wait().await,
            4..10 => {
                let ploy = self.rng.choice(Ploy::ALL).unwrap();
                self.try_ploy(ploy).await;
            }
            10..34 => {
                let line = commands::any(&self.members, &mut self.rng);
                self.type_anywhere(if line.starts_with("/admin") { 0 } else { who }, &line).await;
            }
            34..52 => match commands::legal_move(&self.world, &self.members, &mut self.rng).await {
                Some((mover, line)) => self.type_anywhere(mover, &line).await,
                None => self.type_anywhere(who, "/challenge").await,
            },
            _ => {
                if self.press_anything().await.is_none() {
                    self.type_anywhere(who, "/games").await;
                }
            }
        }
    }

    /// Everything that a member does goes through here.
    async fn act(&mut self, member: &Member, what: &str, action: Action) -> Reply {
        println!("  {} {what}", member.name());
        let before = State::of(&self.world).await;
        let reply = action.forced().try_send().await.unwrap_or_else(|error| panic!("{error}"));
        if let Answer::Message(message) = &reply.answer {
            assert!(!message.is_thinking(), "it was left thinking");
        }
        self.world.settle().await;
        self.invariants.check(&self.world, &before, Some(member)).await;
        reply
    }

    async fn run(&mut self, member: &Member, line: &str) -> Reply {
        self.act(member, &format!("types {line}"), member.command(line)).await
    }

    /// Only the first tap may start, make or give anything.
    async fn tap_twice(&mut self, member: &Member, what: &str, tap: impl Fn() -> Action) {
        self.act(member, what, tap()).await;
        let once = State::of(&self.world).await;
        self.act(member, "taps again", tap()).await;
        self.invariants.check_second_tap(&once, &State::of(&self.world).await);
    }

    async fn pass(&mut self, span: Span) {
        let before = State::of(&self.world).await;
        self.world.pass(span).await;
        self.invariants.check(&self.world, &before, None).await;
    }

    async fn wait(&mut self) {
        let spans =
            [Span::minutes(10), Span::hours(1), Span::hours(9), Span::days(1), Span::days(3)];
        let span = self.rng.choice(spans).unwrap();
        println!("  {span:?} passes");
        self.pass(span).await;
        if self.rng.u8(..8) == 0 {
            self.world.restart().await;
            self.world.service().app().seed(self.rng.u64(..));
        }
    }

    async fn type_anywhere(&mut self, who: usize, line: &str) {
        let general = self.world.server.general();
        let threads = self.world.sandbox.threads(general);
        let thread = self.rng.choice(threads.iter().rev().take(4)).filter(|_| self.rng.bool());
        let member = self.members[who].at(thread.map_or(general, |thread| thread.id));
        let is_direct = !line.starts_with("/admin") && self.rng.u8(..6) == 0;
        let member = if is_direct { member.in_dms() } else { member };
        for _ in 0..1 + usize::from(self.rng.u8(..5) == 0) {
            self.run(&member, line).await;
        }
    }

    async fn press_anything(&mut self) -> Option<()> {
        let reach = if self.rng.u8(..4) == 0 { usize::MAX } else { 6 };
        let (who, message) = self.rng.choice(self.seen.iter().rev().take(reach))?.clone();
        let member = self.members[who].at(message.channel);
        let (what, tap) = self.any_control(&member, &message)?;
        if self.rng.u8(..4) == 0 {
            self.tap_twice(&member, &what, tap).await;
        } else {
            self.act(&member, &what, tap()).await;
        }
        Some(())
    }

    fn any_control<'a>(
        &mut self,
        member: &'a Member,
        message: &'a Message,
    ) -> Option<(String, Box<dyn Fn() -> Action + 'a>)> {
        if let Some(menu) = self.rng.choice(message.menus()).filter(|_| self.rng.bool()) {
            let label = self.rng.choice(menu.options)?.label;
            let what = format!("chooses {label}");
            return Some((
                what,
                Box::new(move || member.select(message, &menu.placeholder, &label)),
            ));
        }
        let ids: Vec<_> = message.buttons().into_iter().filter_map(|it| it.custom_id).collect();
        let id = self.rng.choice(ids)?;
        Some((format!("presses {id}"), Box::new(move || member.press_id(message, &id))))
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
    for seed in first_seed..first_seed + setting("WANDER_RUNS", 1) {
        let mut wander = Wander::new(seed).await;
        wander.settle_strangers().await;
        // While nobody is barred, blocked or away, each ploy is sure to put its invariant to the test.
        let mut ploys = Ploy::ALL.into_iter();
        for step in 0..Ploy::ALL.len() as u64 + setting("WANDER_STEPS", 50) {
            println!("seed {seed}, step {step}");
            match ploys.next() {
                Some(ploy) => wander.try_ploy(ploy).await,
                None => wander.step().await,
            }
            wander.pass(Span::seconds(10)).await;
            audit::check(&wander.world, &wander.members).await;
            fs::read_to_string(log.path()).unwrap().lacks("ERROR").lacks("WARN");
            wander.look_around();
        }
        wander.invariants.assert_each_was_tested();
        wander.world.stop().await;
    }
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
