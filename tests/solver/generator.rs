//! Generated puzzles are what was ordered.

use hashiwise::{Cell, Generator, Grade, Hashi, Puzzle, Solver};

use crate::boards::laws;
use crate::brute_force::{channels, solutions};

fn board(puzzle: &Puzzle) -> &Hashi {
    puzzle.hashi().unwrap()
}

#[test]
fn each_grade_is_unique_and_exact() {
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Master] {
        let puzzle = Generator::new(9, 8).grade(grade).seed(3).puzzle(0).unwrap();
        assert_eq!(solutions(board(&puzzle)).unwrap().len(), 1);
        assert_eq!(Solver::new().rate(&puzzle).grade, Some(grade));
    }
}

#[test]
fn variants_are_unique_under_their_own_laws() {
    for laws in [laws(1, true, true), laws(4, true, true), laws(2, false, true), laws(3, true, false)] {
        let puzzle = Generator::new(9, 7).variant(laws).puzzle(1).unwrap();
        assert_eq!((board(&puzzle).variant(), solutions(board(&puzzle)).unwrap().len()), (laws, 1));
    }
}

#[test]
fn islands_reach_every_side_keep_apart_and_mirror() {
    for (index, (width, height)) in (0..).zip([(9, 7), (10, 7), (9, 8), (10, 8), (16, 5)]) {
        let puzzle = Generator::new(width, height).grade(Grade::Easy).symmetric(true).puzzle(index).unwrap();
        let cells: Vec<Cell> = board(&puzzle).islands().iter().map(|island| island.cell).collect();
        assert!(cells.len() as u32 * 5 >= width * height);
        assert!(cells.iter().all(|cell| cells.contains(&Cell::new(width - 1 - cell.x, height - 1 - cell.y))));
        assert!(cells.iter().any(|cell| cell.x == 0) && cells.iter().any(|cell| cell.y == 0));
        assert!(channels(board(&puzzle)).iter().all(|(c, ..)| c.to.x - c.from.x + c.to.y - c.from.y > 1));
    }
}

fn cells(puzzle: &Puzzle) -> Vec<Cell> {
    board(puzzle).islands().iter().map(|island| island.cell).collect()
}

#[test]
fn default_boards_are_dense_with_few_empty_lines() {
    let mut empty_lines = 0;
    for index in 0..20 {
        let cells = cells(&Generator::new(9, 13).puzzle(index).unwrap());
        assert!(cells.len() * 10 >= 9 * 13 * 3);
        empty_lines += (0..9).filter(|&x| cells.iter().all(|cell| cell.x != x)).count();
        empty_lines += (0..13).filter(|&y| cells.iter().all(|cell| cell.y != y)).count();
    }
    assert!(empty_lines <= 20, "{empty_lines}");
}

#[test]
fn a_mask_is_filled_in_all_its_parts() {
    let all = (0..9).flat_map(|y| (0..15).map(move |x| Cell::new(x, y)));
    let mask: Vec<Cell> = all.filter(|cell| !(5..10).contains(&cell.x)).collect();
    let puzzle = Generator::new(15, 9).mask(mask.clone()).grade(Grade::Hard).puzzle(0).unwrap();
    assert!(cells(&puzzle).iter().all(|cell| mask.contains(cell)));
    assert!(cells(&puzzle).len() * 10 >= mask.len() * 3);
    assert_eq!(Solver::new().rate(&puzzle).grade, Some(Grade::Hard));
}

#[test]
fn given_islands_stay_with_or_without_others() {
    let given = [Cell::new(1, 1), Cell::new(2, 1), Cell::new(7, 4), Cell::new(3, 8)];
    let filled = Generator::new(9, 9).islands(given).puzzle(0).unwrap();
    assert!(given.iter().all(|cell| cells(&filled).contains(cell)) && cells(&filled).len() >= 25);

    let anew =
        Generator::new(9, 9).islands(cells(&filled)).mask([]).grade(Grade::Easy).seed(1).puzzle(0).unwrap();
    assert_eq!(cells(&anew), cells(&filled));
    assert_eq!(solutions(board(&anew)).unwrap().len(), 1);
}

#[test]
fn a_large_board_is_mended_all_over() {
    let puzzle = Generator::new(90, 90).grade(Grade::Easy).puzzle(0).unwrap();
    assert!(cells(&puzzle).len() * 10 >= 90 * 90 * 3);
    assert_eq!(Solver::new().rate(&puzzle).grade, Some(Grade::Easy));
}

#[test]
fn a_needed_rule_appears() {
    for rule in ["eight-in-the-middle", "two-four-two", "parity"] {
        let puzzle = Generator::new(11, 9).needs(rule).puzzle(0).unwrap();
        assert!(Solver::new().explain(&puzzle).steps.iter().any(|step| step.rule == rule), "{rule}");
    }
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let nine = || Generator::new(9, 9);
    for (generator, why) in [
        (Generator::new(3, 3).grade(Grade::Master), "no master puzzle on a 3x3 board"),
        (Generator::new(1, 1), "no room for two islands"),
        (Generator::new(5000, 5000), "past the size limit"),
        (nine().mask([]), "the mask has no room"),
        (nine().islands([Cell::new(9, 0)]), "r1c10 lies outside"),
        (nine().islands([Cell::new(0, 0), Cell::new(1, 1)]).mask([]), "no way to join"),
        (nine().density(0.9), "do not fit"),
        (nine().density(f64::NAN), "the density is NaN"),
        (nine().needs("parity").grade(Grade::Easy), "is at least expert"),
        (nine().needs("no-loop"), "loops"),
        (nine().needs("stairs-early-loop"), "staircases"),
        (nine().needs("nonsense"), "no such rule"),
        (nine().variant(laws(2, true, false)).grade(Grade::Medium), "no rule of level 2"),
    ] {
        let error = generator.puzzle(0).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
}

#[test]
fn a_sealed_region_that_is_not_joined_yet_needs_no_hard_rule() {
    let grid = "..1.3..3.2/3..4.3..2./.2......../3....2.2.2/.3.5..2.1./.....1.3.3/6.2......./.1.4..4.2./3.1....1.2/.1.3..3.1.";
    let trace = Solver::new().explain(&grid.parse().unwrap());
    assert_eq!(trace.grade, Some(Grade::Medium));
}
