//! The Universal Game Interface, by which match runners drive an engine.
//!
//! Player one is White. Moves and positions (`fen`) are in the notation of `attangle-rules`.

mod command;
mod worker;

use std::{
    fmt::Display,
    io::{self, BufRead, Read, Write},
    mem, panic,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Sender},
    },
    thread::{self, Thread},
};

use attangle_rules::{Colour, Position, Variant};

use self::{
    command::{Command, MEGABYTES, Query},
    worker::Job,
};

const DEFAULT_MEGABYTES: usize = 14;

/// In bytes. The longest game is some forty times shorter.
const LONGEST_LINE: usize = 64 * 1024;

/// Speaks the protocol until `quit` or the end of the input.
///
/// At the end of the input, searches with limits run to completion, so a script can be piped in.
/// A line that makes no sense is answered with `info string` and changes nothing.
///
/// # Errors
///
/// Reading or writing failed.
pub fn serve(input: impl BufRead + Send + 'static, output: impl Write + Send) -> io::Result<()> {
    let output = Output(Mutex::new(output));
    let (jobs, queue) = mpsc::channel();
    thread::scope(|scope| {
        let worker = scope.spawn(|| worker::work(queue, &output));
        let listened = Session::new(&output, jobs, worker.thread().clone()).listen(input);
        listened.and(worker.join().unwrap_or_else(|fault| panic::resume_unwind(fault)))
    })
}

/// The output, shared by the two threads a line at a time.
struct Output<W>(Mutex<W>);

impl<W: Write> Output<W> {
    fn say(&self, text: impl Display) -> io::Result<()> {
        let mut writer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        writer.write_all(format!("{text}\n").as_bytes())?;
        writer.flush()
    }
}

struct Session<'a, W> {
    output: &'a Output<W>,
    jobs: Sender<Job>,
    worker: Thread,
    /// Shared by every search asked for since the last `stop`.
    stop: Arc<AtomicBool>,
    /// Whether one of those searches only ends when stopped.
    endless: bool,
    afresh: bool,
    megabytes: usize,
    variant: Variant,
    position: Position,
}

impl<'a, W: Write> Session<'a, W> {
    fn new(output: &'a Output<W>, jobs: Sender<Job>, worker: Thread) -> Self {
        Self {
            output,
            jobs,
            worker,
            stop: Arc::default(),
            endless: false,
            afresh: true,
            megabytes: DEFAULT_MEGABYTES,
            variant: Variant::default(),
            position: Position::new(Variant::default()),
        }
    }

    fn listen(mut self, input: impl BufRead) -> io::Result<()> {
        let result = self.obey_all(input);
        if self.endless || result.is_err() {
            self.halt();
        }
        result
    }

    fn obey_all(&mut self, mut input: impl BufRead) -> io::Result<()> {
        loop {
            let mut line = Vec::new();
            if input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
            if line.len() == LONGEST_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                self.output.say("info string the line is too long")?;
                continue;
            }
            let line = String::from_utf8_lossy(&line);
            match command::parse(&line, self.variant, self.position.turn()) {
                Ok(None) => {}
                Ok(Some(command @ Command::Quit)) => return self.obey(command),
                Ok(Some(command)) => self.obey(command)?,
                Err(fault) => self.output.say(format_args!("info string {fault}"))?,
            }
        }
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Ugi => self.output.say(introduction())?,
            Command::IsReady => self.output.say("readyok")?,
            Command::NewGame => self.new_game(self.variant),
            Command::SetVariant(variant) => self.new_game(variant),
            Command::SetHash(megabytes) => {
                self.megabytes = megabytes;
                self.afresh = true;
            }
            Command::Position(position) => self.position = position,
            Command::Go(limits) => {
                self.endless |= limits.is_none();
                let Self { position, megabytes, .. } = *self;
                let stop = Arc::clone(&self.stop);
                let afresh = mem::take(&mut self.afresh);
                // The worker only leaves early when it cannot write.
                let sent = self.jobs.send(Job { position, limits, stop, megabytes, afresh });
                sent.map_err(|_| io::ErrorKind::BrokenPipe)?;
            }
            Command::Stop | Command::Quit => self.halt(),
            Command::Query(query) => {
                self.output.say(format_args!("response {}", answer(&query, &self.position)))?;
            }
        }
        Ok(())
    }

    fn new_game(&mut self, variant: Variant) {
        self.variant = variant;
        self.position = Position::new(variant);
        self.afresh = true;
    }

    fn halt(&mut self) {
        mem::take(&mut self.stop).store(true, Ordering::Relaxed);
        self.endless = false;
        self.worker.unpark();
    }
}

fn introduction() -> String {
    let variants = Variant::ALL.map(|variant| format!("var {variant}")).join(" ");
    format!(
        "id name Attangle {}\n\
         id author the Attangle bot's contributors\n\
         option name Hash type spin default {DEFAULT_MEGABYTES} min {} max {}\n\
         option name Variant type combo default {} {variants}\n\
         ugiok",
        env!("CARGO_PKG_VERSION"),
        MEGABYTES.start(),
        MEGABYTES.end(),
        Variant::default(),
    )
}

fn answer(query: &Query, position: &Position) -> String {
    let winner = position.outcome().map(|outcome| outcome.winner);
    match query {
        Query::FirstPlayersTurn => (position.turn() == Colour::White).to_string(),
        Query::GameOver => winner.is_some().to_string(),
        Query::Result => {
            winner.map_or("none".into(), |colour| format!("p{}win", colour.index() + 1))
        }
    }
}
