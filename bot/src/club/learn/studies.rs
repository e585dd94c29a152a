//! Trying moves on a private board. What is tried is kept in the member's notebook.

use attangle_rules::Move;

use crate::{
    club::{Club, Purpose, Replay, Result, Seen, Visit, refusal},
    model::{Game, GameNumber, Line, MemberId, Notebook, Plan, Study, StudyId},
    words::tidy,
};

/// A private board, with its game and the member's notebook as they now stand.
pub struct Desk {
    pub study: Study,
    pub replay: Replay,
    pub notebook: Notebook,
}

impl Desk {
    /// The moves from the start to the board. `None` if a takeback has cut it off from the game.
    pub fn path(&self) -> Option<Line> {
        let Study { ply, tried, position, .. } = &self.study;
        let path = Line([self.replay.record.moves().get(..*ply)?, tried].concat());
        (path.replay(self.replay.record.start()).ok()? == *position).then_some(path)
    }

    /// The member's running game, and the moves that lead from its present position to the board.
    pub fn ahead(&self, member: MemberId) -> Option<(&Game, Vec<Move>)> {
        let game = self
            .replay
            .game
            .as_ref()
            .filter(|it| it.is_running() && it.colour_of(member).is_some())?;
        Some((game, self.path()?.strip_prefix(&game.moves[..])?.to_vec()))
    }

    /// Sets the board to the end of `path`.
    fn go_to(&mut self, path: &[Move]) -> Result<()> {
        let path = Line(path.to_vec());
        let ply = path.shared_with(self.replay.record.moves());
        let position = path.replay(self.replay.record.start())?;
        self.study =
            Study { parent: None, ply, tried: Line(path[ply..].to_vec()), position, ..self.study };
        Ok(())
    }

    fn step_back(&mut self) -> Result<()> {
        let mut path = self.path().ok_or_else(|| refusal!("study-gone"))?;
        path.0.pop();
        self.go_to(&path)
    }
}

impl Club {
    /// A private board, set to the game's position after `ply` moves.
    pub async fn begin_study(&self, visit: &Visit, number: GameNumber, ply: usize) -> Result<Desk> {
        let mut desk = self.new_desk(visit, number).await?;
        let moves = desk.replay.record.moves().to_vec();
        desk.go_to(&moves[..ply.min(moves.len())])?;
        self.save_desk(visit, desk, |_, _| {}).await
    }

    /// A private board at the end of the kept line that `is_wanted`.
    pub async fn open_line(
        &self,
        visit: &Visit,
        number: GameNumber,
        is_wanted: impl Fn(&Line) -> bool,
    ) -> Result<Desk> {
        let mut desk = self.new_desk(visit, number).await?;
        let line = desk.notebook.lines().find(|line| is_wanted(line)).cloned();
        desk.go_to(&line.ok_or_else(|| refusal!("line-gone"))?)?;
        self.save_desk(visit, desk, |_, _| {}).await
    }

    pub async fn desk(&self, visit: &Visit, id: StudyId) -> Result<Desk> {
        let study = self
            .read()
            .await?
            .study(visit.me.id, id)
            .await?
            .ok_or_else(|| refusal!("study-gone"))?;
        let desk = self.new_desk(visit, study.number).await?;
        Ok(Desk { study, ..desk })
    }

    pub async fn try_move(&self, visit: &Visit, id: StudyId, mv: Move) -> Result<Desk> {
        let mut desk = self.desk(visit, id).await?;
        desk.study.position = desk.study.position.play(mv)?;
        desk.study.tried.0.push(mv);
        desk.study.parent = Some(id);
        let path = desk.path();
        self.save_desk(visit, desk, |notebook, played| {
            path.into_iter().for_each(|it| notebook.add(it, played))
        })
        .await
    }

    /// Steps back one move, and with `forget` drops that move and all after it from the notebook.
    pub async fn undo_tried(&self, visit: &Visit, id: StudyId, forget: bool) -> Result<Desk> {
        let mut desk = self.desk(visit, id).await?;
        let path = desk.path().filter(|_| forget);
        desk.step_back()?;
        self.save_desk(visit, desk, |notebook, played| {
            path.iter().for_each(|it| notebook.forget(it, played))
        })
        .await
    }

    /// A blank note removes it.
    pub async fn save_note(&self, visit: &Visit, id: StudyId, note: &str) -> Result<Desk> {
        let lines: Vec<_> = note.lines().map(tidy).filter(|line| !line.is_empty()).collect();
        let note: String = lines.join("\n").chars().take(Notebook::LONGEST_NOTE.into()).collect();
        self.save_desk(visit, self.desk(visit, id).await?, |notebook, _| notebook.note = note).await
    }

    /// Saves the line on the board as a plan, whatever the opponent plays first if `after_any`.
    pub async fn plan_tried(&self, visit: &Visit, id: StudyId, after_any: bool) -> Result<Game> {
        let desk = self.desk(visit, id).await?;
        let (game, ahead) = desk
            .ahead(visit.me.id)
            .filter(|(_, ahead)| ahead.len() >= 2)
            .ok_or_else(|| refusal!("line-gone"))?;
        let mut plan = Plan(ahead.chunks_exact(2).map(|pair| (Some(pair[0]), pair[1])).collect());
        if after_any {
            plan.0[0].0 = None;
        }
        self.add_read_plans(visit, Seen::of(game), |_| Ok(vec![plan])).await
    }

    async fn new_desk(&self, visit: &Visit, number: GameNumber) -> Result<Desk> {
        let replay = self.replay(visit, Some(number), Purpose::Look).await?;
        let mut notebook = self.read().await?.notebook(visit.me.id, number).await?;
        notebook.prune(replay.record.moves());
        let study = Study {
            id: StudyId::default(),
            parent: None,
            number,
            ply: 0,
            tried: Line::default(),
            position: replay.record.start(),
        };
        Ok(Desk { study, replay, notebook })
    }

    /// The notebook is read again, since the member may have two boards open.
    async fn save_desk(
        &self,
        visit: &Visit,
        mut desk: Desk,
        write: impl FnOnce(&mut Notebook, &[Move]),
    ) -> Result<Desk> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let played = desk.replay.record.moves();
        desk.notebook = change.tx.notebook(me.id, desk.study.number).await?;
        desk.notebook.prune(played);
        write(&mut desk.notebook, played);
        change.tx.save_notebook(me.id, desk.study.number, &desk.notebook).await?;
        desk.study.id = change.tx.add_study(me.id, &desk.study, change.now).await?;
        change.commit().await?;
        Ok(desk)
    }
}
