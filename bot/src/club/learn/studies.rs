//! Trying moves on a private board. What is tried is kept in the member's notebook.

use attangle_rules::{Move, Position, record::Record};

use crate::{
    club::{
        App, Caller, Result, learn,
        learn::Replay,
        play,
        play::{Purpose, Seen},
        refusal, refuse,
    },
    model::{Game, GameNumber, Line, MemberId, Notebook, Plan, Study, StudyId},
    words::tidy,
};

/// A private board, with its game and the member's notebook as they now stand.
pub struct StudyBoard {
    pub study: Study,
    pub replay: Replay,
    pub notebook: Notebook,
}

impl StudyBoard {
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
        self.study = Study { ply, tried: Line(path[ply..].to_vec()), position, ..self.study };
        Ok(())
    }

    fn step_back(&mut self) -> Result<()> {
        let mut path = self.path().ok_or_else(|| refusal!("study-gone"))?;
        path.0.pop();
        self.go_to(&path)
    }
}

/// A private board, set to the game's position after `ply` moves.
pub async fn begin_study(
    app: &App,
    caller: &Caller,
    number: GameNumber,
    ply: usize,
) -> Result<StudyBoard> {
    let mut board = new_study_board(app, caller, number).await?;
    let moves = board.replay.record.moves().to_vec();
    board.go_to(&moves[..ply.min(moves.len())])?;
    save_study_board(app, caller, board, |_, _| {}).await
}

/// As [`begin_study`], with `mv` tried at once.
pub async fn try_from(
    app: &App,
    caller: &Caller,
    number: GameNumber,
    ply: usize,
    mv: Move,
) -> Result<StudyBoard> {
    let mut board = new_study_board(app, caller, number).await?;
    let path = Line(board.replay.record.moves().iter().take(ply).copied().chain([mv]).collect());
    board.go_to(&path)?;
    save_study_board(app, caller, board, |notebook, played| notebook.add(path, played)).await
}

/// A private board that belongs to no game. Lines tried from the same position before are still there.
pub async fn begin_free_study(app: &App, caller: &Caller, start: Position) -> Result<StudyBoard> {
    const BOARDS_KEPT: u32 = 25;
    if !learn::contested(app, caller, [start]).await?.is_empty() {
        refuse!("fair-play-board");
    }
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let number = tx.db.open_free_board(me.id, start, tx.now, BOARDS_KEPT).await?;
    let mut board =
        board_at_start(free_replay(number, start)?, tx.db.notebook(me.id, number).await?);
    board.study.id = tx.db.add_study(me.id, &board.study, tx.now).await?;
    tx.commit().await?;
    Ok(board)
}

fn free_replay(number: GameNumber, start: Position) -> Result<Replay> {
    Ok(Replay { number, record: Record::new(start, [])?, game: None })
}

/// A private board at the end of the kept line that `is_wanted`.
pub async fn open_line(
    app: &App,
    caller: &Caller,
    number: GameNumber,
    is_wanted: impl Fn(&Line) -> bool,
) -> Result<StudyBoard> {
    let mut board = new_study_board(app, caller, number).await?;
    let line = board.notebook.lines().find(|line| is_wanted(line)).cloned();
    board.go_to(&line.ok_or_else(|| refusal!("line-gone"))?)?;
    save_study_board(app, caller, board, |_, _| {}).await
}

pub async fn study_board(app: &App, caller: &Caller, id: StudyId) -> Result<StudyBoard> {
    let study =
        app.read().await?.study(caller.me.id, id).await?.ok_or_else(|| refusal!("study-gone"))?;
    let board = new_study_board(app, caller, study.number).await?;
    Ok(StudyBoard { study, ..board })
}

pub async fn try_move(app: &App, caller: &Caller, id: StudyId, mv: Move) -> Result<StudyBoard> {
    let mut board = study_board(app, caller, id).await?;
    board.study.position = board.study.position.play(mv)?;
    board.study.tried.0.push(mv);

    let path = board.path();
    save_study_board(app, caller, board, |notebook, played| {
        path.into_iter().for_each(|it| notebook.add(it, played))
    })
    .await
}

/// Steps back one move, and with `forget` drops that move and all after it from the notebook.
pub async fn undo_tried(
    app: &App,
    caller: &Caller,
    id: StudyId,
    forget: bool,
) -> Result<StudyBoard> {
    let mut board = study_board(app, caller, id).await?;
    let path = board.path().filter(|_| forget);
    board.step_back()?;
    save_study_board(app, caller, board, |notebook, played| {
        path.iter().for_each(|it| notebook.forget(it, played))
    })
    .await
}

/// A blank note removes it.
pub async fn save_note(app: &App, caller: &Caller, id: StudyId, note: &str) -> Result<StudyBoard> {
    let lines: Vec<_> = note.lines().map(tidy).filter(|line| !line.is_empty()).collect();
    let note: String = lines.join("\n").chars().take(Notebook::LONGEST_NOTE.into()).collect();
    save_study_board(app, caller, study_board(app, caller, id).await?, |notebook, _| {
        notebook.note = note
    })
    .await
}

/// Saves the line on the board as a plan, whatever the opponent plays first if `after_any`.
pub async fn plan_tried(app: &App, caller: &Caller, id: StudyId, after_any: bool) -> Result<Game> {
    let board = study_board(app, caller, id).await?;
    let (game, ahead) = board
        .ahead(caller.me.id)
        .filter(|(_, ahead)| ahead.len() >= 2)
        .ok_or_else(|| refusal!("line-gone"))?;
    let mut plan = Plan(ahead.chunks_exact(2).map(|pair| (Some(pair[0]), pair[1])).collect());
    if after_any {
        plan.0[0].0 = None;
    }
    play::add_read_plans(app, caller, Seen::of(game), vec![plan]).await
}

async fn new_study_board(app: &App, caller: &Caller, number: GameNumber) -> Result<StudyBoard> {
    let replay = if number.is_free_board() {
        let start = app.read().await?.free_board(caller.me.id, number).await?;
        free_replay(number, start.ok_or_else(|| refusal!("study-gone"))?)?
    } else {
        learn::replay(app, caller, Some(number), Purpose::Look).await?
    };
    Ok(board_at_start(replay, app.read().await?.notebook(caller.me.id, number).await?))
}

fn board_at_start(replay: Replay, mut notebook: Notebook) -> StudyBoard {
    notebook.prune(replay.record.moves());
    let study = Study {
        id: StudyId::default(),
        number: replay.number,
        ply: 0,
        tried: Line::default(),
        position: replay.record.start(),
    };
    StudyBoard { study, replay, notebook }
}

/// The notebook is read again, since the member may have two boards open.
async fn save_study_board(
    app: &App,
    caller: &Caller,
    mut board: StudyBoard,
    write: impl FnOnce(&mut Notebook, &[Move]),
) -> Result<StudyBoard> {
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let played = board.replay.record.moves();
    board.notebook = tx.db.notebook(me.id, board.study.number).await?;
    board.notebook.prune(played);
    write(&mut board.notebook, played);
    tx.db.save_notebook(me.id, board.study.number, &board.notebook).await?;
    board.study.id = tx.db.add_study(me.id, &board.study, tx.now).await?;
    tx.commit().await?;
    Ok(board)
}
