//! A position that can be played on, stepped and asked.

use std::fmt;
use std::sync::Arc;

use super::deductions::{Available, available};
use super::entries::Entries;
use super::explain::{explain, why};
use super::hint::hint;
use super::narrate::{Narrator, assign_roles_and_labels};
use super::run::Run;
use super::settings::Solver;
use super::stall::WORDED_AFTER_INTERRUPT;
use crate::data::error::Error;
use crate::data::puzzle::{Bridge, Cell, Channel, Hashi, Layout, Mark, Position, Puzzle};
use crate::data::trace::{Deductions, Hint, Message, Step, Trace, VERSION};
use crate::kinds::board::Board;
use crate::kinds::hashi::{HashiBoard, Orientation};
use crate::kinds::stairs::Staircase;
use crate::logic::engine::{Deduction, Source, needed_for_last};
use crate::logic::model::{self, Bounds, State};

/// A Hashi puzzle with a player's bridges and marks on it.
///
/// What it answers depends on the position alone, however that was reached. Only [`Self::why`]
/// also looks at the steps that were applied on the way.
///
/// ```
/// use hashiwise::{Bridge, Cell, Solver};
///
/// let mut game = Solver::new().game(&"2.2/.../2.2".parse()?)?;
/// game.play(Bridge::new(Cell::new(0, 0), Cell::new(2, 0), 2))?;
/// assert_eq!(game.hint().remove.len(), 1);
/// game.undo();
///
/// while let Some(step) = game.deductions().available.first() {
///     for message in game.apply(step)? {
///         println!("{message}");
///     }
/// }
/// assert!(game.is_solved());
/// # Ok::<(), hashiwise::Error>(())
/// ```
#[derive(Clone)]
pub struct Game {
    solver: Solver,
    puzzle: Arc<Puzzle>,
    board: Arc<HashiBoard>,
    /// The player's entries and the deductions applied, in order, and the position that they make.
    log: Vec<Deduction>,
    entries: Entries,
    history: Vec<Undo>,
}

/// How to get the log of the move before.
#[derive(Clone)]
enum Undo {
    Truncate(usize),
    Restore(Vec<Deduction>),
}

impl Game {
    /// A game on an empty board, with the default solver.
    pub fn new(hashi: Hashi) -> Self {
        let board = HashiBoard::new(&hashi, Orientation::canonical(&hashi));
        Self::on(Solver::new(), hashi.into(), board)
    }

    fn on(solver: Solver, puzzle: Puzzle, board: HashiBoard) -> Self {
        let entries = Entries::after(board.network(), []);
        Self {
            solver,
            puzzle: Arc::new(puzzle),
            board: Arc::new(board),
            log: Vec::new(),
            entries,
            history: Vec::new(),
        }
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The bridges and marks on the board, played or deduced.
    pub fn position(&self) -> Position {
        self.entries.position(&self.board)
    }

    /// The fewest and the most bridges that the position leaves on a channel: its bridges and its mark.
    ///
    /// # Errors
    /// If the puzzle has no such channel.
    pub fn bounds(&self, channel: Channel) -> Result<(u8, u8), Error> {
        let bounds = self.entries.bounds[self.find(channel)?];
        Ok((bounds.min, bounds.max))
    }

    /// The bridges that an island still needs, negative if it has too many. `None` if it has no clue.
    ///
    /// # Errors
    /// If there is no island in this cell.
    pub fn need(&self, island: Cell) -> Result<Option<i32>, Error> {
        let node = self.board.node_at(island).ok_or_else(|| Error::new(format!("{island} is no island")))?;
        let network = self.board.network();
        let placed: i32 =
            network.channels_at(node).map(|channel| i32::from(self.entries.bounds[channel].min)).sum();
        Ok(network.clue(node).map(|clue| clue - placed))
    }

    /// Whether the bridges on the board are a solution.
    pub fn is_solved(&self) -> bool {
        self.entries.is_solution(&mut State::new(self.board.network().clone()))
    }

    /// Puts exactly this many bridges on a channel; 0 clears it. A mark that is in the way goes.
    ///
    /// # Errors
    /// If the puzzle has no such channel, or allows fewer bridges on one.
    pub fn play(&mut self, bridge: Bridge) -> Result<(), Error> {
        let channel = self.find(bridge.channel)?;
        let most = self.entries.most;
        if bridge.count > most {
            return Err(overfull(bridge.channel, Bounds { min: bridge.count, max: most }));
        }
        let max = self.entries.bounds[channel].max;
        self.set(channel, Bounds { min: bridge.count, max: if bridge.count > max { most } else { max } });
        Ok(())
    }

    /// Marks a channel; a mark that allows every count clears it. Bridges that are in the way go.
    ///
    /// # Errors
    /// If the puzzle has no such channel.
    pub fn mark(&mut self, mark: Mark) -> Result<(), Error> {
        let channel = self.find(mark.channel)?;
        let max = mark.most.min(self.entries.most);
        self.set(channel, Bounds { min: self.entries.bounds[channel].min.min(max), max });
        Ok(())
    }

    /// Replaces all bridges and marks, as one move.
    ///
    /// # Errors
    /// If one lies on no channel, or a channel has more bridges than the puzzle or its mark allows.
    pub fn set_position(&mut self, position: &Position) -> Result<(), Error> {
        let entries = Entries::read(&self.board, position)?;
        if let Some((channel, bounds)) = entries.overfull() {
            return Err(overfull(self.board.channel(channel), bounds));
        }
        self.start_from(entries);
        Ok(())
    }

    /// Takes back the last move or applied step. False if there is none.
    pub fn undo(&mut self) -> bool {
        match self.history.pop() {
            None => return false,
            Some(Undo::Truncate(length)) => self.log.truncate(length),
            Some(Undo::Restore(log)) => self.log = log,
        }
        self.entries = Entries::after(self.board.network(), &self.log);
        true
    }

    /// Every step that can be taken from here, easiest first.
    pub fn deductions(&self) -> Deductions {
        let position = self.position();
        Deductions {
            played: position.played,
            marks: position.marks,
            ..list_deductions(&self.run(), &self.puzzle, &self.givens())
        }
    }

    /// Takes one of the steps that [`Self::deductions`] lists, after the bookkeeping that it rests
    /// on, and returns the messages that those send.
    ///
    /// # Errors
    /// If the step is not available here, or is a contradiction, which sends nothing.
    pub fn apply(&mut self, step: &Step) -> Result<Vec<Message>, Error> {
        if step.contradiction {
            return Err(Error::new("a contradiction cannot be applied; undo the move that caused it"));
        }
        let run = self.run();
        let givens = self.givens();
        let Available { bookkeeping: mut steps, steps: available, .. } = available(&run, &givens);
        let mut narrator = Narrator::new(&run);
        narrator.lists_messages = true;
        givens.iter().for_each(|given| narrator.skip(given));
        let is_meant = |deduction: &Deduction| {
            let outline = narrator.outline(deduction);
            outline.rule == step.rule
                && outline.concludes == step.concludes
                && outline.islands == step.islands
        };
        let Some(deduction) = available.into_iter().find(is_meant) else {
            return Err(Error::new(format!("this step of {} is not available in this position", step.rule)));
        };
        steps.push(deduction);
        let mut is_needed = needed_for_last(&steps, None).into_iter();
        steps.retain(|_| is_needed.next() == Some(true));
        let messages = steps.iter().flat_map(|step| narrator.take(step).messages).collect();
        self.extend_log(steps);
        Ok(messages)
    }

    /// [`Self::hint`], with no search for repairs.
    pub(crate) fn hint_without_repairs(&self) -> Hint {
        hint(&self.run(), &self.board, &self.puzzle, &self.entries)
    }

    /// [`Self::explain`], with no search for repairs.
    pub(crate) fn explain_without_repairs(&self) -> Trace {
        let Position { played, marks } = self.position();
        Trace { played, marks, ..explain(&self.run(), &self.puzzle, &self.givens()) }
    }

    /// [`Self::why`], with no search for repairs.
    pub(crate) fn why_without_repairs(&self, channel: Channel) -> Result<Trace, Error> {
        let trace = why(&self.run(), &self.puzzle, &self.log, self.find(channel)?);
        let own = self.log.iter().filter(|step| step.source == Source::Given);
        let Position { played, marks } = Entries::after(self.board.network(), own).position(&self.board);
        Ok(Trace { played, marks, why: Some(channel), ..trace })
    }

    pub(crate) fn solver(&self) -> &Solver {
        &self.solver
    }

    fn run(&self) -> Run<'_> {
        Run::new(&self.solver, &*self.board)
    }

    fn givens(&self) -> Vec<Deduction> {
        self.entries.givens(self.board.network())
    }

    fn find(&self, channel: Channel) -> Result<model::Channel, Error> {
        self.board.channel_at(channel).map_err(|why| Error::new(format!("{channel} is no channel: {why}")))
    }

    fn set(&mut self, channel: model::Channel, now: Bounds) {
        let was = self.entries.bounds[channel];
        if now.min < was.min || now.max > was.max {
            // Steps may rest on what is taken off, so all that is left counts as the player's own.
            let mut entries = self.entries.clone();
            entries.bounds[channel] = now;
            return self.start_from(entries);
        }
        let bridge = (now.min > was.min).then(|| model::Message::place(channel, now.min));
        let mark = (now.max < was.max).then(|| model::Message::disable(channel, now.max));
        self.extend_log(
            bridge
                .into_iter()
                .chain(mark)
                .map(|message| Deduction::new(Source::Given, vec![message]))
                .collect(),
        );
    }

    fn extend_log(&mut self, steps: Vec<Deduction>) {
        self.history.push(Undo::Truncate(self.log.len()));
        steps.iter().flat_map(|step| &step.messages).for_each(|&message| self.entries.tighten(message));
        self.log.extend(steps);
    }

    fn start_from(&mut self, entries: Entries) {
        self.entries = entries;
        let givens = self.givens();
        self.history.push(Undo::Restore(std::mem::replace(&mut self.log, givens)));
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("puzzle", &self.puzzle)
            .field("position", &self.position())
            .finish_non_exhaustive()
    }
}

fn overfull(channel: Channel, Bounds { min, max }: Bounds) -> Error {
    Error::new(format!(
        "{channel} has {min} bridges, and at most {max} are allowed; a hint names the bridges to take off"
    ))
}

fn list_deductions(run: &Run, puzzle: &Puzzle, givens: &[Deduction]) -> Deductions {
    let found = available(run, givens);
    let mut narrator = Narrator::new(run);
    let mut steps: Vec<Step> =
        givens.iter().chain(&found.bookkeeping).map(|step| narrator.take(step)).collect();
    let is_in_time = |&(index, _): &(usize, _)| index < WORDED_AFTER_INTERRUPT || !run.interrupt.is_due();
    let listed = found.steps.iter().enumerate().take_while(is_in_time);
    let mut available: Vec<Step> = listed.map(|(_, step)| narrator.consider(step)).collect();
    let out_of_budget = found.ran_out || available.len() < found.steps.len();
    assign_roles_and_labels(&mut steps, &available);
    available.iter_mut().zip(1..).for_each(|(step, label)| step.label = Some(label));
    Deductions {
        version: VERSION,
        id: puzzle.id.clone().unwrap_or_default(),
        puzzle: puzzle.clone(),
        played: Vec::new(),
        marks: Vec::new(),
        steps,
        available,
        out_of_budget,
    }
}

impl Solver {
    /// A game on an empty board, which reasons as this solver does.
    ///
    /// # Errors
    /// If the puzzle is a staircase.
    pub fn game(&self, puzzle: &Puzzle) -> Result<Game, Error> {
        let hashi = puzzle.hashi().ok_or_else(|| Error::new("a staircase has no bridges to play"))?;
        Ok(self.game_on(puzzle, hashi))
    }

    fn game_on(&self, puzzle: &Puzzle, hashi: &Hashi) -> Game {
        Game::on(self.clone(), puzzle.clone(), HashiBoard::new(hashi, Orientation::canonical(hashi)))
    }

    pub(crate) fn game_at(&self, puzzle: &Puzzle, position: &Position) -> Result<Game, Error> {
        let mut game = self.game(puzzle)?;
        game.set_position(position)?;
        Ok(game)
    }

    /// [`Self::explain_from`], with no search for repairs.
    pub(crate) fn explain_without_repairs(
        &self,
        puzzle: &Puzzle,
        position: &Position,
    ) -> Result<Trace, Error> {
        if position.is_empty() {
            return Ok(self.explain_from_the_start(puzzle));
        }
        Ok(self.game_at(puzzle, position)?.explain_without_repairs())
    }

    /// [`Self::explain`], with no search for repairs.
    pub(crate) fn explain_from_the_start(&self, puzzle: &Puzzle) -> Trace {
        match &puzzle.layout {
            Layout::Hashi(hashi) => self.game_on(puzzle, hashi).explain_without_repairs(),
            Layout::Stairs(stairs) => explain(&Run::new(self, &Staircase::new(stairs)), puzzle, &[]),
        }
    }

    /// Every step that can be taken from a position, which for a staircase must be empty.
    ///
    /// # Errors
    /// As for [`Game::set_position`].
    pub fn deductions(&self, puzzle: &Puzzle, position: impl Into<Position>) -> Result<Deductions, Error> {
        let position = &position.into();
        match puzzle.stairs().filter(|_| position.is_empty()) {
            Some(stairs) => Ok(list_deductions(&Run::new(self, &Staircase::new(stairs)), puzzle, &[])),
            None => Ok(self.game_at(puzzle, position)?.deductions()),
        }
    }

    /// [`Self::hint`], with no search for repairs.
    pub(crate) fn hint_without_repairs(&self, puzzle: &Puzzle, position: &Position) -> Result<Hint, Error> {
        let hashi = puzzle
            .hashi()
            .ok_or_else(|| Error::new("hints are for Hashi; a staircase has no player's position"))?;
        let mut game = self.game_on(puzzle, hashi);
        game.entries = Entries::read(&game.board, position)?;
        Ok(game.hint_without_repairs())
    }
}
