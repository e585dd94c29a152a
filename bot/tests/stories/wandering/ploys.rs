//! Short sequences that chance would seldom hit on, with their details left to chance. Each gives up
//! quietly if the club as it stands refuses a step, and returns `None`.

use attangle::model::{Game, Span};
use attangle_rules::Colour;
use attangle_sandbox::{Answer, ChannelId, Member, Reply};
use regex::{Captures, Regex};

use super::{
    Wander, audit,
    invariants::{Invariant, State, user},
};

#[derive(Clone, Copy, Debug)]
pub enum Ploy {
    AbortAsBlack,
    WaitForASecondLiveGame,
    LookAwayAndType,
    TapEverythingTwice,
    ForgeControls,
    LeaveAndTap,
    PlayGlobally,
}

impl Ploy {
    pub const ALL: [Self; 7] = [
        Self::AbortAsBlack,
        Self::WaitForASecondLiveGame,
        Self::LookAwayAndType,
        Self::TapEverythingTwice,
        Self::ForgeControls,
        Self::LeaveAndTap,
        Self::PlayGlobally,
    ];
}

/// Every control that the bot has ever posted, with numbers to be replaced.
const CONTROLS: &str = include_str!("../../../src/discord/message/controls.txt");

impl Wander {
    pub async fn try_ploy(&mut self, ploy: Ploy) {
        println!("  {ploy:?}");
        let mut cast = self.members.clone();
        self.rng.shuffle(&mut cast);
        let [me, other, third, _] = &cast[..] else { unreachable!() };
        match ploy {
            Ploy::AbortAsBlack => self.abort_as_black([me, other], third).await,
            Ploy::WaitForASecondLiveGame => {
                self.wait_for_a_second_live_game(me, other, third).await
            }
            Ploy::LookAwayAndType => self.look_away_and_type(me, other).await,
            Ploy::TapEverythingTwice => self.tap_everything_twice(me).await,
            Ploy::ForgeControls => self.forge_controls(me).await,
            Ploy::LeaveAndTap => self.leave_and_tap(other).await,
            Ploy::PlayGlobally => self.play_globally([me, other]).await,
        };
    }

    /// Presses the answer's button whose control has `part` in it, whatever the language.
    async fn press(&mut self, member: &Member, on: &Reply, part: &str) -> Option<Reply> {
        let Answer::Message(message) = &on.answer else { return None };
        let id = message
            .buttons()
            .into_iter()
            .filter_map(|it| it.custom_id)
            .find(|id| id.contains(part))?;
        Some(self.act(member, &format!("presses {id}"), member.press_id(message, &id)).await)
    }

    async fn newest_game(&self) -> Option<Game> {
        audit::games(&self.world)
            .await
            .into_iter()
            .next()
            .filter(|it| it.is_running() && !it.club.is_global())
    }

    async fn start_game(&mut self, white: &Member, black: &Member, options: &str) -> Option<Game> {
        let line = format!("/challenge opponent:{} colour:white {options}", black.mention());
        let offer = self.run(white, &line).await;
        self.press(black, &offer, "\"Accept\"").await?;
        self.newest_game().await.filter(|game| game.to_move().user() == Some(user(white)))
    }

    /// The wander plays on in the game, as in any other.
    async fn play_globally(&mut self, pair: [&Member; 2]) -> Option<()> {
        let line = self.rng.choice(["/play global:true", "/play global:true clock:fast"])?;
        for member in pair {
            let question = self.run(member, line).await;
            self.press(member, &question, "Agree").await;
        }
        audit::games(&self.world).await.last().filter(|game| game.club.is_global())?;
        self.invariants.tested(Invariant::GlobalGameReachesItsPlayer);
        Some(())
    }

    async fn abort_as_black(&mut self, pair: [&Member; 2], next: &Member) -> Option<()> {
        for member in pair {
            self.run(member, "/play").await;
        }
        let game = self.newest_game().await?;
        let black =
            pair.into_iter().find(|it| game.player(Colour::Black).user() == Some(user(it)))?;
        let question = self.run(black, &format!("/resign game:{}", game.number)).await;
        self.press(black, &question, "Abort").await?;
        self.run(next, "/play").await;
        let line = self.rng.choice(["/play", "/play keep:1", "/challenge"])?;
        self.run(black, line).await;
        self.pass(Span::hours(25)).await;
        self.run(black, "/play").await;
        Some(())
    }

    async fn wait_for_a_second_live_game(
        &mut self,
        me: &Member,
        other: &Member,
        third: &Member,
    ) -> Option<()> {
        let [clock, other_clock] =
            [(); 2].map(|()| ["clock:live", "clock:quick"][self.rng.usize(..2)]);
        let ask = self.rng.choice(["/play", "/challenge"])?;
        self.run(me, &format!("{ask} {clock}")).await;
        self.start_game(other, me, other_clock).await?;
        self.run(third, &format!("/play {clock}")).await;
        self.invariants.tested(Invariant::NoSecondLiveGameIsDealt);
        Some(())
    }

    async fn look_away_and_type(&mut self, me: &Member, other: &Member) -> Option<()> {
        let game = self.start_game(me, other, "clock:standard").await?;
        let me = &me.at(ChannelId(game.place.shown_in()?.0 as u64));
        let earlier = format!("/replay game:{}", self.rng.i64(1..game.number.0.max(2)));
        let line = self.rng.choice([
            "/puzzle",
            "/puzzle practice:1",
            "/learn",
            "/import record:a1 a2",
            &earlier,
        ])?;
        let shown = self.run(me, line).await.original()?;
        if shown.files.is_empty() || game.number.0 == 1 {
            return None;
        }
        let mv = self.rng.choice(game.position.legal_moves())?;
        self.run(me, &format!("/move move:{mv}")).await;
        let moves = self.world.stored(game.number.0).await.moves;
        assert!(moves.is_empty(), "a move that was typed under another board was played for real");
        self.invariants.tested(Invariant::TypedMoveGoesToTheBoardShown);
        Some(())
    }

    async fn tap_everything_twice(&mut self, me: &Member) -> Option<()> {
        let line = self.rng.choice([
            "/help",
            "/games",
            "/board",
            "/replay game:1",
            "/vacation",
            "/play",
        ])?;
        let help = self.run(me, "/help").await.original()?;
        let message =
            self.run(me, line).await.original().filter(|it| it.buttons().len() > 1).unwrap_or(help);
        for id in message.buttons().into_iter().filter_map(|it| it.custom_id) {
            // A tap may have dismissed it.
            self.world.sandbox.message(message.id)?;
            self.tap_twice(me, &format!("presses {id}"), || me.press_id(&message, &id)).await;
            self.pass(Span::seconds(1)).await;
        }
        Some(())
    }

    /// The audit looks for the other server's names in the answers.
    async fn forge_controls(&mut self, me: &Member) -> Option<()> {
        let number = Regex::new(r"([\[:,])\d+").unwrap();
        let controls: Vec<_> = CONTROLS.lines().filter(|it| number.is_match(it)).collect();
        for _ in 0..12 {
            let control = self.rng.choice(&controls)?;
            let id = number.replace_all(control, |found: &Captures| {
                format!("{}{}", &found[1], self.rng.u8(1..=2))
            });
            let help = self.run(me, "/help").await.original()?;
            let answer = self.act(me, &format!("forges {id}"), me.press_id(&help, &id)).await;
            answer.original().iter().for_each(audit::check_names);
            self.pass(Span::seconds(3)).await;
        }
        Some(())
    }

    async fn leave_and_tap(&mut self, other: &Member) -> Option<()> {
        // Not the administrator, who would come back without permissions.
        let leaver = self.members[self.rng.usize(1..self.members.len())].clone();
        let other = if other.id() == leaver.id() { self.members[0].clone() } else { other.clone() };
        self.run(&leaver, "/preferences dms:true quiet:off").await;
        // The bot asks after those who have a stake in the club, such as a wait.
        self.run(&leaver, "/play keep:1 variant:grand").await;
        let game = self.start_game(&other, &leaver, "clock:none").await?;
        let mv = self.rng.choice(game.position.legal_moves())?;
        self.run(&other, &format!("/move move:{mv} game:{}", game.number)).await;
        self.world.server.remove_member(&leaver);
        self.pass(Span::hours(25)).await;

        let mut db = self.world.service().app().read().await.unwrap();
        let has_left = db.left_at(game.player(Colour::Black).id()).await.unwrap().is_some();
        drop(db);
        let board =
            leaver.dms().into_iter().rfind(|it| !it.menus().is_empty()).filter(|_| has_left);
        if let Some(board) = board {
            let before = State::of(&self.world).await.progress();
            let mv = self.rng.choice(game.position.play_unchecked(mv).legal_moves())?;
            let club = self.world.server_id();
            let number = game.number;
            for control in [
                format!(r#"{{"Confirm":[[{number},1],"{mv}"]}}"#),
                format!(r#"{{"Abort":{number}}}"#),
                r#""Seek""#.to_owned(),
                r#"{"Computer":1}"#.to_owned(),
            ] {
                let (member, id) = (leaver.in_dms(), format!("1:{control} @{club}"));
                self.act(
                    &member,
                    &format!("has left and presses {id}"),
                    member.press_id(&board, &id),
                )
                .await;
            }
            assert_eq!(State::of(&self.world).await.progress(), before, "a leaver acted");
            self.invariants.tested(Invariant::LeaverCannotAct);
        }
        self.world.server.admit(&leaver);
        self.run(&leaver, "/games").await;
        Some(())
    }
}
