//! Keeping posted messages true. One job draws a subject again, whatever changed it.

use super::{Courier, Delivered, Failure};
use crate::discord::features::play::lobby;
use crate::{
    club::{Club, Field, Receipt, Result, Roster, refusal},
    discord::{
        features::{
            compete::{league, season, tournament},
            play::{challenge, moments},
        },
        interaction::Cx,
        message::Card,
    },
    model::{
        Fate, Game, GameId, GameNumber, Language, LiveMessage, MemberId, Moment, News, Posted,
        ServerId, Subject, Told,
    },
    words::markdown,
};

/// A subject as it now stands.
pub(super) struct Drawn {
    pub card: Card,
    /// Whether it will never change again, so that its messages can be forgotten.
    is_final: bool,
}

/// How a message that is being posted will be kept true.
pub enum Keeping {
    Whole(Subject),
    Moment(GameId, Moment),
    /// It stays as it is, but the game's earlier messages don't.
    Last(GameId),
}

impl Keeping {
    pub fn board(game: &Game, news: &News, pings: &[MemberId]) -> Self {
        if !game.is_running() {
            return Self::Last(game.id);
        }
        Self::Moment(
            game.id,
            Moment::of(game, Told::Board { news: news.clone(), pings: pings.to_vec() }),
        )
    }

    pub fn receipt(self, server: ServerId, posted: Posted, card: &Card) -> Receipt {
        let (subject, moment) = match self {
            Self::Whole(subject) => (subject, None),
            Self::Moment(game, moment) => (Subject::Game(game), Some(moment)),
            Self::Last(game) => return Receipt::Replaced(server, Subject::Game(game)),
        };
        Receipt::Shown(
            server,
            LiveMessage { subject, posted, fingerprint: Some(card.fingerprint()), moment },
        )
    }
}

/// For a subject whose messages all show the same.
pub(super) async fn draw(club: &Club, subject: Subject, lang: Language) -> Result<Drawn> {
    let mut db = club.read().await?;
    Ok(match subject {
        Subject::Challenge(id) => {
            let challenge = db.challenge(id).await?;
            let card = match &challenge {
                Some(challenge) => match challenge.fate {
                    None => challenge::view::offer(challenge, lang),
                    Some(Fate::Accepted(game)) => challenge::view::started(
                        &db.game(game).await?.ok_or_else(|| refusal!("gone"))?,
                        lang,
                    ),
                    Some(_) => {
                        let opponent = challenge.opponent.unwrap_or_default();
                        let opponent = db.member_for(challenge.server, opponent).await?;
                        challenge::view::closed(challenge, &opponent.unwrap_or_default(), lang)
                    }
                },
                None => challenge::view::over(lang),
            };
            Drawn { card, is_final: challenge.is_none_or(|it| it.fate.is_some()) }
        }
        // While there is a game, each of its messages is drawn from its own moment.
        Subject::Game(_) => Drawn { card: Card::new(markdown!(lang, "gone")), is_final: true },
        Subject::Wait(id) => {
            let wait = db.wait(id).await?;
            Drawn {
                card: lobby::view::announcement(wait.as_ref(), club.now(), lang),
                is_final: wait.is_none(),
            }
        }
        Subject::League(id) => Drawn {
            card: league::view::sign_up(&Field::load(&mut db, id).await?, lang),
            is_final: false,
        },
        Subject::LeagueTable(id) => {
            drop(db);
            Drawn { card: super::tables::league_table(club, id, lang).await?, is_final: false }
        }
        Subject::Leaderboard(shown) => {
            drop(db);
            Drawn { card: super::tables::leaderboard(club, shown, lang).await?, is_final: false }
        }
        Subject::Season(id) => {
            let season = db.season(id).await?.ok_or_else(|| refusal!("gone"))?;
            Drawn {
                card: season::view::opened(&season, lang),
                is_final: season.closed_at.is_some(),
            }
        }
        Subject::SignUp(id) => Drawn {
            card: tournament::view::sign_up(&Roster::load(&mut db, id).await?, lang),
            is_final: false,
        },
    })
}

impl Courier<'_> {
    pub(super) async fn redraw(&self, subject: Subject) -> Delivered {
        let club = &self.bot.club;
        let _lock = self.bot.subject_locks.lock(subject).await;
        let mut retired = Vec::new();
        for (live, Drawn { card, mut is_final }) in self.draw_each(subject).await? {
            let fingerprint = Some(card.fingerprint());

            if fingerprint != live.fingerprint {
                match self.edit(live.posted, &card).await {
                    Ok(()) => {}
                    Err(Failure::Never(_)) => is_final = true,
                    Err(failure) => {
                        club.note(retired).await?;
                        return Err(failure);
                    }
                }
            }
            if is_final {
                retired.push(Receipt::Retired(subject, live.posted.message));
            } else if fingerprint != live.fingerprint {
                club.note([Receipt::Redrawn(self.server.id, LiveMessage { fingerprint, ..live })])
                    .await?;
            }
        }
        Ok(retired)
    }

    async fn draw_each(&self, subject: Subject) -> Result<Vec<(LiveMessage, Drawn)>> {
        let club = &self.bot.club;
        let mut db = club.read().await?;
        let messages = db.live_messages(subject).await?;
        let game = if let Subject::Game(id) = subject { db.game(id).await? } else { None };
        drop(db);
        let mut drawn = Vec::new();
        for (index, live) in messages.iter().enumerate() {
            drawn.push(match game.as_ref().zip(live.moment.as_ref()) {
                Some((game, moment)) => {
                    let mut later = messages[index + 1..].iter().flat_map(|it| &it.moment);
                    self.draw_moment(game, moment, later.any(|it| moment.is_replaced_by(it)))
                }
                None => draw(club, subject, self.server.language()).await?,
            });
        }
        Ok(messages.into_iter().zip(drawn).collect())
    }

    fn draw_moment(&self, game: &Game, moment: &Moment, is_replaced: bool) -> Drawn {
        let reader = game.players.iter().find(|player| Some(player.id) == moment.reader);
        let lang = reader.map_or(self.server.language(), |reader| reader.language);
        let is_current = moment.revision == game.revision && !is_replaced;
        let present =
            is_current.then(|| moments::present(game, moment, self.bot.club.now(), lang)).flatten();
        let is_final = present.is_none();
        let card = present.unwrap_or_else(|| moments::past(game, moment, lang));
        let warnings =
            moment.troubles.iter().map(|&it| super::warning(it, &self.bot.invite_link, lang));
        Drawn { card: card.lines(warnings).direct_about(reader.map(|_| self.server.id)), is_final }
    }
}

impl Cx<'_> {
    /// Makes a change to a subject, and answers by redrawing the message whose control was used.
    pub async fn change_and_redraw(
        &self,
        subject: Subject,
        change: impl Future<Output = Result<()>>,
    ) -> Result<()> {
        // While this is held, the job that the change owes waits, and then finds nothing to do.
        let lock = self.bot.subject_locks.try_lock(subject);
        change.await?;
        let Drawn { card, .. } = draw(self.club, subject, self.source_lang()).await?;
        let fingerprint = card.fingerprint();
        let is_edited = self.out.edit_source(card).await?;
        let Some(posted) = self.public_source().filter(|_| !self.here.is_direct) else {
            return Ok(());
        };
        // Of two edits that overlapped, either may have come last.
        let fingerprint = (is_edited && lock.is_some()).then_some(fingerprint);
        let _lock = match lock {
            Some(lock) => lock,
            None => self.bot.subject_locks.lock(subject).await,
        };
        let shown = Receipt::Shown(
            self.visit.server.id,
            LiveMessage { subject, posted, fingerprint, moment: None },
        );
        self.note_after_change(shown).await
    }

    /// Makes a change to a game, and answers with the last word of the notice whose control was used.
    pub async fn change_and_conclude(
        &self,
        game: GameNumber,
        change: impl Future<Output = Result<Card>>,
    ) -> Result<()> {
        let subject = Subject::Game(self.club.game(&self.visit, game).await?.id);
        let _lock = self.bot.subject_locks.try_lock(subject);
        let is_edited = self.out.edit_source(change.await?).await?;
        match self.public_source().filter(|_| is_edited) {
            Some(posted) => self.note_after_change(Receipt::Retired(subject, posted.message)).await,
            None => Ok(()),
        }
    }

    /// The change stands without this, so a failure must not sound like a refusal.
    async fn note_after_change(&self, receipt: Receipt) -> Result<()> {
        if let Err(error) = self.club.note([receipt]).await {
            tracing::warn!("cannot remember a message: {error}");
        }
        Ok(())
    }
}
