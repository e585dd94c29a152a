//! A made-up club with some history, played out through the running bot.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, anyhow};
use attangle_engine::Level;
use attangle_sandbox::{Action, ChannelKind, Member, Message, Sandbox, Server};

use crate::{
    Service, club,
    club::{Actor, Announcer, Clock, Venue, play, play::Seen},
    model::{ClubId, Game, InteractionId, Language, Span},
};

pub const HINT: &str = "This club's league is in its third edition, and games are waiting for you. Try `/games`, \
    `/league standings`, `/tournament standings`, `/league hall-of-fame`, `/profile` and `/play`, or look in **#tables**. A global game waits in your direct messages. The members are made \
    up, and the engine played their games. **alice** is the administrator.";

/// Those who join the demo's usual four.
const NEWCOMERS: [&str; 8] = ["erin", "frank", "grace", "heidi", "ivan", "judy", "kasia", "leo"];

pub struct Sample<'a> {
    pub sandbox: &'a Sandbox,
    pub server: &'a Server,
    pub service: &'a Service,
    pub clock: &'a Clock,
}

impl Sample<'_> {
    /// The first of `members` is the administrator.
    pub async fn play_out(
        &self,
        mut members: Vec<Member>,
        stranger: &Member,
    ) -> anyhow::Result<()> {
        let club = ClubId(self.server.id().get() as i64);
        members.extend(NEWCOMERS.map(|name| self.server.add_member(name)));
        self.found_league(&members).await?;
        for edition in 1..=2 {
            self.play_games(club, |_, _| true).await?;
            self.pass(Span::hours(1)).await;
            if edition == 1 {
                self.pass(Span::days(3)).await;
            } else {
                self.play_crowd_game(&members).await?;
            }
        }
        // Some of the third edition's games are over, some well on, and some just begun.
        // The demo opens as the administrator, so it is their turn wherever they play.
        let administrator = members.first().map(Member::name).unwrap_or_default();
        let waits_for_others =
            |game: &Game| game.waiting().member().is_some_and(|it| it.name == administrator);
        self.play_games(club, |index, game| {
            game.moves.len() < [14, usize::MAX, 9, 2, 19][index % 5] || waits_for_others(game)
        })
        .await?;
        for member in members.first().into_iter().chain([stranger]) {
            let question = member.command("/play global:true").try_send().await?;
            let agree = question
                .message()
                .buttons()
                .into_iter()
                .next()
                .context("joining was not offered")?;
            self.act(member.press(question.message(), &agree.label)).await?;
            self.sandbox.delete_message(question.message().id);
        }
        self.play_games(ClubId::GLOBAL, |_, game| game.moves.len() < 8 || waits_for_others(game))
            .await?;
        self.hold_arena(club, &members).await?;
        let last = members.last().context("the club has no members")?;
        self.act(last.command("/play variant:modern")).await
    }

    async fn found_league(&self, members: &[Member]) -> anyhow::Result<()> {
        let administrator = members.first().context("the club has no members")?;

        self.server.add_channel("tables", ChannelKind::Text);
        for line in [
            "/league create name:Club League division-size:4 promote:1",
            "/admin leaderboard channel:#tables",
            "/league table channel:#tables",
            "/admin champion of:league role:@Champion",
        ] {
            self.act(administrator.command(line)).await?;
        }
        let sign_up = self.sandbox.messages(self.server.general()).pop();
        let sign_up = sign_up.context("the league's sign-up was not posted")?;
        for member in members {
            self.act(member.press(&sign_up, "Join")).await?;
        }
        self.act(administrator.press(&sign_up, "Start")).await
    }

    /// Six members play an evening of three games each, and next week's is open for sign-up.
    async fn hold_arena(&self, club: ClubId, members: &[Member]) -> anyhow::Result<()> {
        let administrator = members.first().context("the club has no members")?;
        self.act(
            administrator.command("/tournament create name:Club Arena format:arena repeat:weekly"),
        )
        .await?;
        let sign_up = self.sandbox.messages(self.server.general()).pop();
        let sign_up = sign_up.context("the arena's sign-up was not posted")?;
        for member in members.iter().take(6) {
            self.act(member.press(&sign_up, "Join")).await?;
        }
        self.act(administrator.press(&sign_up, "Start")).await?;
        for rest in [Span::seconds(10), Span::seconds(10), Span::hours(1)] {
            self.play_games(club, |_, game| game.arena().is_some()).await?;
            self.pass(rest).await;
        }
        self.pass(Span::minutes(1)).await;
        Ok(())
    }

    /// Three days of it, which is the league's rest, and then a vote that is left open.
    async fn play_crowd_game(&self, members: &[Member]) -> anyhow::Result<()> {
        let (administrator, voters) = members.split_first().context("the club has no members")?;
        self.act(administrator.command("/admin crowd")).await?;
        for day in 0..=3 {
            let mut posts = self.sandbox.messages(self.server.general()).into_iter();
            let board =
                posts.rfind(|it| !it.menus().is_empty()).context("the crowd has no board")?;
            let menu = board.menus().remove(0);
            let favourites = fastrand::choose_multiple(&menu.options, 2);
            for (voter, choice) in voters.iter().skip(day).take(3).zip(favourites.iter().cycle()) {
                self.act(voter.select(&board, &menu.placeholder, &choice.label)).await?;
            }
            if day < 3 {
                self.pass(Span::days(1)).await;
            }
        }
        Ok(())
    }

    /// Dismisses any private answer, as its reader would have done long since.
    async fn act(&self, action: Action) -> anyhow::Result<()> {
        let reply = action.try_send().await?;
        self.service.idle().await;
        if let Some(answer) = reply.original().filter(Message::is_private) {
            self.sandbox.delete_message(answer.id);
        }
        Ok(())
    }

    /// Plays each running game for as long as it `goes_on`, given its index, or to its end.
    async fn play_games(
        &self,
        club: ClubId,
        goes_on: impl Fn(usize, &Game) -> bool,
    ) -> anyhow::Result<()> {
        let play = async {
            let games = self.service.app().read().await?.latest_games(club, u32::MAX).await?;
            for (index, mut game) in
                games.into_iter().rev().filter(|it| it.is_running() && !it.has_crowd()).enumerate()
            {
                while game.is_running() && goes_on(index, &game) {
                    game = self.play_move(&game).await?;
                }
            }
            club::Result::Ok(())
        };
        play.await.map_err(|error| anyhow!("{error}"))
    }

    async fn play_move(&self, game: &Game) -> club::Result<Game> {
        let app = self.service.app();
        let player = game.to_move().member().context("the computer plays in no league")?;
        // Members differ in strength, so that their ratings come to differ too.
        let level = Level::ALL[player.id.0 as usize % 3];
        let mv = level.choose(&game.position, fastrand::u64(..), &AtomicBool::new(false));
        let actor = Actor {
            // Discord's are all positive.
            interaction: InteractionId(fastrand::i64(i64::MIN..0)),
            club: game.club,
            club_language: Language::ENGLISH,
            user: player.user.unwrap_or_default(),
            name: player.name.clone(),
            language: player.language,
            channel: game.place.current,
            roles: Vec::new(),
            is_organiser: false,
            own_name: player.name.clone(),
            venue: if game.club.is_global() { Venue::Direct } else { Venue::Server(game.club) },
        };
        let caller = club::identify(app, actor).await?;
        let mv = mv.context("a running game has no move")?;
        // Each board is held for a handler, and replaced by the next, so only the last is drawn.
        Ok(play::make_move(app, &caller, Seen::of(game), mv, |_| Announcer::Handler).await?.game)
    }

    async fn pass(&self, span: Span) {
        super::skip(self.sandbox, self.clock, span);
        self.service.idle().await;
    }
}
