//! Stacks and marks, set out on a grid in the order in which they cover each other.

use attangle_rules::{Cell, CellSet, Colour, Move, Stack};

use crate::{
    art::{Art, Attack, Cue, Mark, Pile, Purpose},
    grid::Grid,
    paint::{Canvas, Spot, Type, palette::INK},
};

pub struct Diagram {
    grid: Grid,
    piles: [Option<Pile>; Cell::COUNT],
    marks: Vec<(Cell, Mark, Purpose)>,
    cues: Vec<(Cell, Cue)>,
}

impl Diagram {
    pub fn new(grid: Grid, stacks: impl IntoIterator<Item = (Cell, Stack)>) -> Self {
        let mut piles = [None; Cell::COUNT];
        let tower_height = grid.variant.tower_height();
        let pitch = grid.pitch;
        for (cell, Stack { owner, height }) in stacks {
            piles[cell.index()] = Some(Pile { colour: owner, height, tower_height, pitch });
        }
        Self { grid, piles, marks: Vec::new(), cues: Vec::new() }
    }

    /// Rings a point, or the stack on it.
    pub fn ring(&mut self, cell: Cell, purpose: Purpose) {
        self.mark(cell, self.piles[cell.index()].map_or(Mark::Target, Mark::Ring), purpose);
    }

    /// Rings the point where a move ends, and draws an arrow from each attacker.
    pub fn show(&mut self, mv: Move, purpose: Purpose) {
        self.ring(mv.target(), purpose);
        if let Move::Capture { attackers, target } = mv {
            for attacker in attackers {
                self.arrow(attacker, target, purpose);
            }
        }
    }

    pub fn arrow(&mut self, from: Cell, to: Cell, purpose: Purpose) {
        let path = self.grid.path(from, to).unwrap_or_default();
        let [_, next, ..] = path[..] else { return };
        let step = self.grid.step(from, next);
        for &cell in &path[..path.len() - 1] {
            self.mark(cell, Mark::Shaft(step), purpose);
            if cell != from && !self.grid.variant.is_void(cell) {
                self.mark(cell, Mark::Crossing, purpose);
            }
        }
        self.mark(from, self.piles[from.index()].map_or(Mark::Origin, Mark::Ring), purpose);
        self.mark(to, Mark::Head(step), purpose);
        // Only a stack's name rises as far as the head of an arrow that leads away from the viewer.
        let in_the_way = |pile: &Pile| pile.height > 1 && next == to && to.row() > from.row();
        if let Some(pile) = self.piles[from.index()].filter(in_the_way) {
            self.mark(from, Mark::Face(pile), purpose);
        }
    }

    /// Puts spikes around the point where each move would end, outside any ring that is already
    /// there, and draws the attackers' tracks.
    pub fn threats(&mut self, threats: &[(Colour, Move)]) {
        let mut attacks = Vec::new();
        for &(player, mv) in threats {
            let target = mv.target();
            let is_ringed = self.marks.iter().any(|&(cell, mark, _)| {
                cell == target && matches!(mark, Mark::Ring(_) | Mark::Target)
            });
            self.cue(target, Cue::Spikes { pile: self.piles[target.index()], is_ringed });
            if let Move::Capture { attackers, .. } = mv {
                attacks.extend(attackers.map(|from| (player, from, target)));
            }
        }
        for &(player, from, to) in &attacks {
            let is_mutual = attacks.contains(&(!player, to, from));
            let path = self.grid.path(from, to).unwrap_or_default();
            let [_, next, ..] = path[..] else { continue };
            let attack = Attack { player, step: self.grid.step(from, next), is_mutual };
            for &cell in &path[..path.len() - 1] {
                self.cue(cell, Cue::Track(attack));
            }
            self.cue(to, Cue::Dart(attack));
        }
    }

    /// Draws the six lines from a point, each as far as the first stack or the edge.
    pub fn sight(&mut self, from: Cell) {
        if !self.grid.points.contains(from) {
            return;
        }
        let points = self.grid.points;
        let stacks: CellSet = points.iter().filter(|at| self.piles[at.index()].is_some()).collect();
        for to in points {
            let path = self.grid.path(from, to).unwrap_or_default();
            let [.., last, _] = path[..] else { continue };
            if path[1..path.len() - 1].iter().all(|&cell| !stacks.contains(cell)) {
                self.cue(last, Cue::Ray(self.grid.step(last, to)));
                if !stacks.contains(to) && !self.grid.variant.is_void(to) {
                    self.cue(to, Cue::InSight);
                }
            }
        }
    }

    /// Captures share attackers and targets, and each part is drawn once.
    fn cue(&mut self, cell: Cell, cue: Cue) {
        if self.grid.points.contains(cell) && !self.cues.contains(&(cell, cue)) {
            self.cues.push((cell, cue));
        }
    }

    fn mark(&mut self, cell: Cell, mark: Mark, purpose: Purpose) {
        if self.grid.points.contains(cell) {
            self.marks.push((cell, mark, purpose));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_cues(canvas, |_, cue| matches!(cue, Cue::Ray(_)));
        self.draw_cues(canvas, |_, cue| cue == Cue::InSight);
        self.draw_marks(canvas, |_, mark| matches!(mark, Mark::Shaft(_) | Mark::Crossing));
        self.draw_cues(canvas, |_, cue| matches!(cue, Cue::Track(_)));
        self.draw_cues(canvas, |_, cue| matches!(cue, Cue::Spikes { pile: None, .. }));
        self.draw_marks(canvas, |_, mark| matches!(mark, Mark::Origin | Mark::Target));
        // From the back row to the front, since a tall pile stands before the row behind it.
        let piles = || {
            let cells = (0..Cell::COUNT).rev().filter_map(Cell::from_index);
            cells.filter_map(|cell| Some((cell, self.piles[cell.index()]?)))
        };
        for (cell, pile) in piles() {
            self.draw_cues(canvas, |at, cue| at == cell && matches!(cue, Cue::Spikes { .. }));
            canvas.stamp(Art::Pile(pile), self.grid.centre(cell));
            self.draw_marks(canvas, |at, mark| at == cell && matches!(mark, Mark::Ring(_)));
        }
        for (cell, pile) in piles().filter(|(_, pile)| pile.height > 1) {
            canvas.stamp(Art::Badge(pile), self.grid.centre(cell));
        }
        self.draw_marks(canvas, |_, mark| matches!(mark, Mark::Head(_) | Mark::Face(_)));
        self.draw_cues(canvas, |_, cue| matches!(cue, Cue::Dart(_)));
        // Last, so that nothing hides a name or a height.
        for (cell, pile) in piles() {
            self.write_name_and_height(canvas, cell, pile);
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, wanted: impl Fn(Cell, Mark) -> bool) {
        for &(cell, mark, purpose) in self.marks.iter().filter(|(at, mark, _)| wanted(*at, *mark)) {
            canvas.stamp(Art::Mark(mark, purpose, self.grid.pitch), self.grid.centre(cell));
            if matches!(mark, Mark::Origin | Mark::Target) {
                self.grid.name(canvas, cell, Spot::zero(), INK);
            }
        }
    }

    fn draw_cues(&self, canvas: &mut Canvas, wanted: impl Fn(Cell, Cue) -> bool) {
        for &(cell, cue) in self.cues.iter().filter(|(at, cue)| wanted(*at, *cue)) {
            canvas.stamp(Art::Cue(cue, self.grid.pitch), self.grid.centre(cell));
            if matches!(cue, Cue::Spikes { pile: None, .. }) {
                self.grid.name(canvas, cell, Spot::zero(), INK);
            }
        }
    }

    fn write_name_and_height(&self, canvas: &mut Canvas, cell: Cell, pile: Pile) {
        self.grid.name(canvas, cell, pile.face(), pile.ink());
        if pile.height > 1 {
            let badge = self.grid.centre(cell) + pile.badge();
            let numeral = Type::new(self.grid.pitch.times(0.12) + 18.0, pile.badge_ink());
            numeral.write_centred(canvas, &pile.height.to_string(), badge);
        }
    }
}
