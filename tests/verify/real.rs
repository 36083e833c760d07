//! The solver's own traces of random puzzles must verify.

use hashiwise::{
    Bridge, Catalog, Goal, Logic, Method, Puzzle, Search, Solver, Stairs, Trace, Validity, Verdict, verify,
};
use serde_json::json;

use crate::oracle::{Dice, channels, cross};

/// The puzzles per test. `VERIFY_CASES` asks for a longer run.
fn cases() -> usize {
    std::env::var("VERIFY_CASES").map_or(600, |cases| cases.parse().expect("a number"))
}

fn solver(dice: &mut Dice) -> Solver {
    match dice.below(10) {
        0 => Solver::new().logic(Logic::Basic),
        1 => Solver::new().logic(Logic::Basic).search(Search::Off),
        2 => Solver::new().logic(Logic::Rules).goal(Goal::First),
        _ => Solver::new(),
    }
}

#[track_caller]
fn assert_verifies(trace: &Trace) {
    let (found, outcome) = (verify(trace), &trace.outcome);
    let searched =
        outcome.method == Method::Search && matches!(outcome.verdict, Verdict::Unique | Verdict::Unsolvable);
    let excused = searched && found.validity == Validity::Unconfirmed && found.step.is_none();
    assert!(
        found.is_valid() || excused,
        "{found}\n{} from {}\n{}",
        json!(trace.puzzle),
        json!(trace.played),
        trace.compact()
    );
}

/// A board of any variant around random bridges, which are returned too. Some get a wrong clue.
pub fn planted_board(dice: &mut Dice) -> (Puzzle, Vec<Bridge>) {
    let (width, height) = (3 + dice.below(8) as u32, 3 + dice.below(6) as u32);
    let (most, loops, connected) = ([1, 2, 2, 2, 3, 4][dice.below(6)], dice.below(4) > 0, dice.below(5) > 0);
    let all = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
    let cells: Vec<[u32; 2]> = all.filter(|&cell| cell == [0, 0] || dice.below(5) < 2).collect();
    let mut free = channels(&cells);
    let mut group: Vec<usize> = (0..cells.len()).collect();
    let (mut clues, mut bridges) = (vec![0; cells.len()], Vec::new());
    while !free.is_empty() {
        let channel = free.swap_remove(dice.below(free.len()));
        let ends = [0, 2].map(|end| cells.iter().position(|cell| cell[..] == channel[end..end + 2]).unwrap());
        let [a, b] = ends.map(|end| group[end]);
        if a != b || (loops && dice.below(3) == 0) {
            let count = 1 + dice.below(most);
            ends.into_iter().for_each(|end| clues[end] += count);
            group.iter_mut().filter(|group| **group == a).for_each(|group| *group = b);
            free.retain(|&other| !cross(channel, other));
            bridges.push(Bridge::new(cells[ends[0]].into(), cells[ends[1]].into(), count as u8));
        }
    }
    for _ in 0..dice.below(8).saturating_sub(5) {
        clues[dice.below(cells.len())] += 1;
    }
    let blanks = dice.below(4) == 0;
    let mut rows = vec![vec!['.'; width as usize]; height as usize];
    for (&[x, y], &clue) in cells.iter().zip(&clues).filter(|&(&cell, &clue)| clue > 0 || cell == [0, 0]) {
        let shown = clue > 0 && !(blanks && dice.below(5) == 0);
        rows[y as usize][x as usize] = char::from_digit(clue as u32, 17).filter(|_| shown).unwrap_or('?');
    }
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    let record = json!({"grid": rows, "max_bridges": most, "loops": loops, "connected": connected});
    (serde_json::from_value(record).unwrap(), bridges)
}

/// A staircase whose numbers allow one random route.
fn planted_stairs(dice: &mut Dice, size: usize) -> Vec<u64> {
    let mut route: Vec<usize> = (0..size).collect();
    (1..size).for_each(|last| route.swap(last, dice.below(last + 1)));
    let mut numbers = vec![0; size];
    for (at, &from) in route.iter().enumerate() {
        let rise = (route[(at + 1) % size] + size - from) % size;
        numbers[from] = [rise + 1, 2 * size - rise - 1][dice.below(2)] as u64;
    }
    numbers
}

#[test]
fn traces_of_boards_verify() {
    let mut dice = Dice::new(3);
    let mut verdicts = std::collections::HashSet::new();
    for _ in 0..cases() {
        let (puzzle, mut played) = planted_board(&mut dice);
        let from_position = dice.below(5) == 0;
        played.retain(|_| from_position && dice.below(4) == 0);
        let trace = solver(&mut dice).explain_from(&puzzle, &played).unwrap();
        assert_verifies(&trace);
        verdicts.insert(trace.outcome.verdict);
    }
    assert_eq!(verdicts.len(), 5, "{verdicts:?}");
}

#[test]
fn traces_of_staircases_verify() {
    let mut dice = Dice::new(4);
    for _ in 0..cases() {
        let size = 1 + dice.below(40);
        let mut numbers = planted_stairs(&mut dice, size);
        // Small numbers make moves that stay near, and with them the harder arguments.
        match dice.below(3) {
            0 => numbers[dice.below(size)] += 1,
            1 => numbers.iter_mut().for_each(|number| *number = 1 + dice.below(4) as u64),
            _ => {}
        }
        assert_verifies(&solver(&mut dice).explain(&Stairs::new(numbers).unwrap().into()));
    }
}

#[test]
fn the_trace_of_a_long_staircase_verifies() {
    let stairs = Stairs::new(planted_stairs(&mut Dice::new(5), 10_000)).unwrap();
    let trace = Solver::new().explain(&stairs.into());
    assert_eq!(trace.outcome.route.as_ref().map(Vec::len), Some(10_001));
    assert_verifies(&trace);
}

#[test]
fn the_example_of_every_rule_verifies() {
    for rule in Catalog::builtin().rules().filter(|rule| rule.example().is_some()) {
        let (trace, _) = Solver::new().demonstrate(rule.id()).unwrap_or_else(|| panic!("{}", rule.id()));
        assert_verifies(&trace);
    }
}
