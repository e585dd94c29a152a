//! One module for each thing that members do, holding its handlers and its messages.
//!
//! A command and a control that mean the same are routed here to the same function.

mod admin;
pub mod board;
pub mod challenge;
mod computer;
mod csv_export;
mod games;
mod help;
mod import;
pub mod ladder;
mod moving;
pub mod notices;
mod outcome;
mod picker;
mod picture;
mod plans;
mod preferences;
mod privacy;
mod profile;
pub mod puzzle;
mod replay;
mod review;
mod standings;
mod suggestions;
mod takeback;
pub mod tournament;

pub use computer::level_name;
pub use suggestions::suggest;

use super::{
    Bot,
    card::{Button, Card},
    control::{Control, Surface},
    options::Options,
    request::Input,
    responder::Responder,
};
use crate::{
    club::{Actor, Club, Error, Purpose, Result, Visit, refusal, refuse},
    model::{ChannelId, Game, JobId, Language, Member, MessageId, ServerId, Span},
    words::{Arg, label, t},
};

/// One interaction being handled.
pub struct Cx<'a> {
    bot: &'a Bot,
    club: &'a Club,
    out: &'a Responder<'a>,
    visit: Visit,
    /// The member's language, for private messages.
    lang: Language,
}

impl<'a> Cx<'a> {
    pub async fn new(bot: &'a Bot, out: &'a Responder<'a>, actor: Actor) -> Result<Self> {
        let (club, lang) = (&bot.club, actor.language);
        Ok(Self { bot, club, out, lang, visit: club.visit(actor).await? })
    }

    /// The server's language, for public messages.
    fn public_lang(&self) -> Language {
        self.visit.server.language()
    }

    /// The language for a rewrite of the message whose control was used.
    fn source_lang(&self) -> Language {
        if self.public_source().is_some() { self.public_lang() } else { self.lang }
    }

    fn public_source(&self) -> Option<MessageId> {
        self.out.source().filter(|source| !source.is_private).map(|source| source.message)
    }

    async fn say(&self, text: String) -> Result<()> {
        self.out.reply(Card::new(text)).await
    }

    /// Counts something against the member's flood limit, beyond the usual cost of a command.
    fn charge(&self, cost: Span) -> Result<()> {
        let is_admitted = self.bot.flood.lock().admit(self.visit.actor.user, cost, self.club.now());
        if is_admitted { Ok(()) } else { Err(refusal!("slow-down")) }
    }

    /// Settles a held announcement that the answer has made, or else leaves it to the job runner.
    /// If this fails, the job falls due by itself.
    async fn hand_over(&self, held: Option<JobId>, is_announced: bool) {
        let Some(job) = held else { return };
        let handed =
            if is_announced { self.club.settle(job).await } else { self.club.release(job).await };
        if let Err(error) = handed {
            tracing::warn!(%job, "cannot update an announcement's job: {error}");
        }
    }

    async fn game_to_see(&self, options: &Options) -> Result<Game> {
        self.club.choose_game(&self.visit, options.game()?, Purpose::Look).await
    }

    /// The game that a command acts on. If it could be several, asks with a `control` for each.
    async fn game_to_act_on(
        &self,
        options: &Options,
        control: impl Fn(&Game) -> Control,
    ) -> Result<Option<Game>> {
        match self.club.choose_game(&self.visit, options.game()?, Purpose::Act).await {
            Err(Error::WhichGame(games)) => {
                let choices = games.iter().map(|game| (game, control(game)));
                self.out
                    .reply(self.which_game(t!(self.lang, "which-game"), choices))
                    .await
                    .map(|()| None)
            }
            game => game.map(Some),
        }
    }

    fn which_game<'g>(
        &self,
        question: String,
        choices: impl Iterator<Item = (&'g Game, Control)>,
    ) -> Card {
        const MOST: usize = 20;
        let buttons: Vec<_> =
            choices.map(|(game, control)| Button::new(self.game_label(game), control)).collect();
        let more = (buttons.len() > MOST).then(|| t!(self.lang, "name-the-game"));
        Card::new(question).lines(more).buttons(buttons.into_iter().take(MOST))
    }

    /// Such as `#12 v Bob`.
    fn game_label(&self, game: &Game) -> String {
        match game.colour_of(self.visit.me.id) {
            Some(colour) => {
                label!(self.lang, "game-against", game = game.number, name = game.player(!colour))
            }
            None => label!(
                self.lang,
                "thread-name",
                game = game.number,
                white = &game.players[0],
                black = &game.players[1]
            ),
        }
    }
}

fn link(server: ServerId, channel: ChannelId) -> String {
    format!("https://discord.com/channels/{server}/{channel}")
}

/// A mention, or a name where there is nobody to mention.
fn mention(member: &Member) -> Arg {
    member.user.map_or_else(|| member.into(), Arg::from)
}

pub async fn serve(cx: &Cx<'_>, input: &Input) -> Result<()> {
    // Boxed, so that each interaction holds memory for its own handler and not the largest.
    let served = match input {
        Input::Command(options) => Box::pin(command(cx, options)).await,
        Input::Control(Some(used)) => Box::pin(control(cx, *used)).await,
        Input::Control(None) | Input::Autocomplete(_) => refuse!("unknown-control"),
    };
    match served {
        Err(Error::Stale(game)) => {
            let card = board::private(cx, &game).await?;
            cx.out.reply(card.headed(t!(cx.lang, "board-has-changed"))).await
        }
        served => served,
    }
}

async fn command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    let (name, subcommand) = options.path.split_once(' ').unwrap_or((&options.path, ""));
    match name {
        "challenge" => challenge::command(cx, options).await,
        "move" => moving::command(cx, options).await,
        "board" => board::show(cx, &cx.game_to_see(options).await?).await,
        "games" => games::list(cx, 0).await,
        "resign" => games::resign_command(cx, options).await,
        "export" => games::export(cx, options.game()?).await,
        "takeback" => takeback::command(cx, options).await,
        "plan" => plans::command(cx, options).await,
        "computer" => computer::command(cx, options).await,
        "leaderboard" => ladder::command(cx, options).await,
        "profile" => profile::command(cx, options).await,
        "replay" => replay::show(cx, options.game()?, 0).await,
        "review" => review::show(cx, options.game()?, None).await,
        "import" => import::command(cx, options).await,
        "puzzle" => puzzle::command(cx, options).await,
        "preferences" => preferences::command(cx, options).await,
        "vacation" => preferences::vacation(cx, options.number("days")).await,
        "rules" => help::rules(cx, options).await,
        "help" => help::help(cx).await,
        "privacy" => privacy::command(cx, subcommand).await,
        "tournament" => tournament::command(cx, subcommand, options).await,
        "admin" => admin::command(cx, subcommand, options).await,
        _ => refuse!("unknown-control"),
    }
}

async fn control(cx: &Cx<'_>, control: Control) -> Result<()> {
    use Control::*;
    let game = async |number| cx.club.game(&cx.visit, number).await;
    match control {
        Accept(id) => challenge::accept(cx, id).await,
        Decline(id) => challenge::decline(cx, id).await,
        Cancel(id) => challenge::cancel(cx, id).await,
        Rematch(number) => challenge::rematch(cx, number).await,

        Pick(Surface::Game(seen), step) => moving::pick(cx, seen, step).await,
        Pick(Surface::Study(id), step) => replay::pick(cx, id, step).await,
        Pick(Surface::Puzzle(id, played), step) => puzzle::pick(cx, id, played, step).await,
        Confirm(seen, mv) => moving::play(cx, &game(seen.0).await?, seen, mv).await,
        Typed(seen, mv) => moving::typed(cx, &game(seen.0).await?, seen, mv).await,
        Hint(seen) => computer::hint(cx, seen).await,

        Board(number) => board::show(cx, &game(number).await?).await,
        More(number) => games::more(cx, &game(number).await?).await,
        Games(page) => games::list(cx, page).await,
        Export(number) => games::export(cx, Some(number)).await,
        AskResign(number) => games::ask_resign(cx, &game(number).await?).await,
        Resign(number) => games::resign(cx, number, false).await,
        Abort(number) => games::resign(cx, number, true).await,
        Takeback(seen) => takeback::ask(cx, seen).await,
        AnswerTakeback(seen, asker, agree) => takeback::answer(cx, seen, asker, agree).await,
        Claim(seen) => games::claim(cx, seen).await,
        GiveTime(seen) => games::give_time(cx, seen).await,
        Plans(number) => plans::show(cx, &game(number).await?).await,
        AddPlans(seen) => plans::add_from_message(cx, seen).await,
        RemovePlans(seen, line) => plans::remove(cx, seen, line).await,

        Leaderboard(page) => ladder::turn_to(cx, page).await,
        ShareLeaderboard(page) => ladder::share(cx, page).await,
        Profile(user, variant) => profile::chart(cx, user, variant).await,
        Join(id) => tournament::join(cx, id).await,
        Leave(id) => tournament::leave(cx, id).await,
        Withdraw(id) => tournament::withdraw(cx, id).await,
        Start(id) => tournament::start(cx, id).await,
        AskCallOff(id) => tournament::ask_call_off(cx, id).await,
        CallOff(id) => tournament::call_off(cx, id).await,
        Standings(id, division) => standings::show(cx, id, division).await,

        Replay(number, ply) => replay::show(cx, Some(number), ply).await,
        Animate(number) => replay::animate(cx, number).await,
        Study(number, ply) => replay::study(cx, number, ply).await,
        Review(number, key_move) => review::show(cx, Some(number), key_move).await,
        Puzzle(wins_in) => puzzle::open(cx, wins_in).await,
        GiveUp(id, played) => puzzle::give_up(cx, id, played).await,
        Solvers => puzzle::solvers(cx).await,

        Previews(_) | Reminders(_) | DirectMessages(_) => preferences::switch(cx, control).await,
        Vacation(days) => preferences::vacation(cx, Some(days)).await,
        Erase => privacy::erase(cx).await,
        NeverMind | Menu => cx.say(t!(cx.lang, "nothing-changed")).await,
    }
}

/// Asks before doing something that can't be undone.
fn confirmation(lang: Language, question: String, yes: String, control: Control) -> Card {
    let no = Button::new(label!(lang, "button-never-mind"), Control::NeverMind);
    Card::new(question).buttons([Button::new(yes, control).danger(), no])
}
