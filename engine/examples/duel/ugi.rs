//! Another program as a player, over the Universal Game Interface.
//!
//! Nothing here times out, so a match that is paused carries on when it is resumed.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use attangle_rules::Position;

use crate::player::{Budget, Reply};

/// A running program, which ends when this is dropped.
pub struct Process(Child);

impl Process {
    /// Runs `command`: a program and its arguments, with spaces between.
    pub fn start(command: &str) -> Result<(Self, Connection)> {
        let mut words = command.split_whitespace();
        let program = words.next().context("the command is empty")?;
        let mut child = Command::new(program)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {program}"))?;
        let commands = child.stdin.take().expect("it was piped");
        let answers = BufReader::new(child.stdout.take().expect("it was piped"));
        let process = Self(child);
        Ok((process, Connection::open(commands, answers)?))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Connection<W = ChildStdin, R = BufReader<ChildStdout>> {
    commands: W,
    answers: R,
}

impl<W: Write, R: BufRead> Connection<W, R> {
    fn open(commands: W, answers: R) -> Result<Self> {
        let mut connection = Self { commands, answers };
        connection.ask("ugi", "ugiok", |_| {})?;
        Ok(connection)
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.ask("uginewgame\nisready", "readyok", |_| {}).map(drop)
    }

    pub fn choose(&mut self, position: &Position, budget: Budget) -> Result<Reply> {
        let limit = match budget {
            Budget::Time(time) => format!("movetime {}", time.as_millis()),
            Budget::Nodes(nodes) => format!("nodes {nodes}"),
        };
        let mut nodes = None;
        let answer =
            self.ask(&format!("position fen {position}\ngo {limit}"), "bestmove", |line| {
                let count = line.split_whitespace().skip_while(|&word| word != "nodes").nth(1);
                nodes = count.and_then(|count| count.parse().ok()).or(nodes);
            })?;
        let mv = answer.split_whitespace().nth(1).unwrap_or_default().parse();
        Ok(Reply { mv: mv.with_context(|| format!("it answered {:?}", answer.trim()))?, nodes })
    }

    /// Returns the line that starts with `awaited`, having shown `overhear` those before it.
    fn ask(
        &mut self,
        command: &str,
        awaited: &str,
        mut overhear: impl FnMut(&str),
    ) -> Result<String> {
        let ended = || format!("the program ended before saying {awaited}");
        self.commands.write_all(format!("{command}\n").as_bytes()).with_context(ended)?;
        loop {
            let mut line = String::new();
            ensure!(self.answers.read_line(&mut line)? > 0, ended());
            if line.split_whitespace().next() == Some(awaited) {
                return Ok(line);
            }
            overhear(&line);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{io, thread};

    use attangle_rules::Variant;

    use super::*;

    #[test]
    fn the_engines_own_protocol_gives_a_move_and_its_nodes() {
        let (input, commands) = io::pipe().unwrap();
        let (answers, output) = io::pipe().unwrap();
        thread::spawn(|| attangle_engine::ugi::serve(BufReader::new(input), output));
        let mut connection = Connection::open(commands, BufReader::new(answers)).unwrap();
        for start in Variant::ALL.map(Position::new) {
            connection.new_game().unwrap();
            let reply = connection.choose(&start, Budget::Nodes(700)).unwrap();
            assert!(start.play(reply.mv).is_ok());
            assert_eq!(reply.nodes, Some(700));
        }
    }

    #[test]
    fn a_program_that_fails_is_explained() {
        let fault = |answers: &str| {
            let reply = Connection::open(io::sink(), answers.as_bytes())
                .and_then(|mut it| it.choose(&Position::new(Variant::Classic), Budget::Nodes(1)));
            reply.err().unwrap().to_string()
        };
        assert_eq!(fault("hello\n"), "the program ended before saying ugiok");
        assert_eq!(fault("ugiok\r\n"), "the program ended before saying bestmove");
        assert_eq!(fault("ugiok\nbestmove none\n"), "it answered \"bestmove none\"");
        let missing = Process::start("./no-such-engine --fast").err().unwrap();
        assert_eq!(missing.to_string(), "cannot run ./no-such-engine");
    }
}
