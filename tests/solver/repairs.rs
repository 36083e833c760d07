//! Repairs against trying every single slip by brute force, and against slips planted in sound puzzles.

use std::collections::BTreeSet;

use hashiwise::{Cell, Generator, Hashi, Island, Puzzle, Repairs, Solver, Verdict};
use proptest::prelude::*;

use crate::boards::{any_laws, boards};
use crate::brute_force::solutions;
use crate::seeded;

type Layout = Vec<(Cell, Option<u8>)>;

fn layout(hashi: &Hashi) -> Layout {
    hashi.islands().iter().map(|island| (island.cell, island.clue)).collect()
}

fn repair(hashi: &Hashi) -> Repairs {
    Solver::new().repair(&hashi.clone().into()).unwrap()
}

fn repaired(hashi: &Hashi, found: &Repairs) -> Vec<Hashi> {
    found.repairs.iter().map(|repair| repair.apply(hashi).unwrap()).collect()
}

/// Every board one slip away.
fn slips(hashi: &Hashi) -> Vec<Hashi> {
    let cells = (0..hashi.height()).flat_map(|y| (0..hashi.width()).map(move |x| Cell::new(x, y)));
    let mut all = Vec::new();
    for cell in cells {
        let (here, others): (Vec<Island>, Vec<Island>) = hashi.islands().iter().partition(|i| i.cell == cell);
        let with = |island| [&others[..], &[island]].concat();
        all.extend((1..=4 * hashi.variant().max_bridges).map(|clue| with(Island::new(cell, Some(clue)))));
        for island in here {
            let (x, y) = (cell.x, cell.y);
            let sides = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            all.extend(sides.map(|(x, y)| with(Island::new(Cell::new(x, y), island.clue))));
            all.push(others.clone());
        }
    }
    let board =
        |islands| Hashi::new(hashi.width(), hashi.height(), islands).ok()?.with_variant(hashi.variant()).ok();
    all.into_iter().filter_map(board).filter(|slipped| slipped != hashi).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn exactly_the_single_slips_are_listed(hashi in any_laws().prop_flat_map(|laws| boards(laws, 5, 80, 15))) {
        let count = |hashi: &Hashi| solutions(hashi).map(|all| all.len());
        let found = repair(&hashi);
        let counts: Option<Vec<_>> = slips(&hashi).iter().map(|slip| Some((layout(slip), count(slip)?))).collect();
        let (Some(own), Some(counts)) = (count(&hashi), counts) else { return Ok(()) };
        let expected: BTreeSet<Layout> = counts.into_iter().filter(|slip| slip.1 == 1).map(|slip| slip.0).collect();
        let listed = repaired(&hashi, &found);
        if own == 1 {
            prop_assert!(listed.is_empty());
        } else if expected.is_empty() {
            prop_assert!(listed.iter().all(|hashi| count(hashi).is_none_or(|count| count == 1)));
        } else {
            prop_assert_eq!(listed.len(), expected.len());
            prop_assert_eq!(listed.iter().map(layout).collect::<BTreeSet<_>>(), expected);
        }
    }
}

#[test]
fn narrowing_a_long_board_loses_no_repair() {
    let sound = Generator::new(36, 5).seed(1).puzzle(0).unwrap();
    let is_unique = |hashi: &Hashi| Solver::new().solve(&hashi.clone().into()).verdict == Verdict::Unique;
    let all = slips(sound.hashi().unwrap());
    let broken: Vec<_> = all.iter().step_by(all.len() / 14).filter(|slip| !is_unique(slip)).collect();
    assert!(broken.len() > 8);
    for broken in broken {
        let expected: BTreeSet<Layout> =
            slips(broken).iter().filter(|slip| is_unique(slip)).map(layout).collect();
        assert_eq!(repaired(broken, &repair(broken)).iter().map(layout).collect::<BTreeSet<_>>(), expected);
    }
}

#[test]
fn two_clues_far_apart_are_both_found() {
    let sound = Generator::new(20, 9).seed(2).puzzle(0).unwrap();
    let mut islands = sound.hashi().unwrap().islands().to_vec();
    let last = islands.len() - 1;
    (islands[0].clue, islands[last].clue) = (Some(8), Some(8));
    let broken = Hashi::new(20, 9, islands).unwrap();
    assert!(repaired(&broken, &repair(&broken)).contains(sound.hashi().unwrap()));
}

#[test]
fn a_puzzle_in_much_doubt_gets_a_larger_change() {
    let puzzle: Puzzle = [
        "3.4.4.4.4.4.3",
        ".............",
        "4.4.4.4.4.4.4",
        ".............",
        "4.4.4.4.4.4.4",
        ".............",
        "3.4.4.4.4.4.4",
        ".............",
        "............1",
    ]
    .join("/")
    .parse()
    .unwrap();
    let found = Solver::new().repair(&puzzle).unwrap();
    assert_eq!((found.verdict, found.repairs.len()), (Verdict::Multiple, 0));
    let settled = found.larger.unwrap().apply(puzzle.hashi().unwrap()).unwrap();
    assert_eq!(Solver::new().solve(&settled.into()).verdict, Verdict::Unique);
}

#[test]
fn a_repair_fits_only_its_own_puzzle() {
    let [broken, other] = ["4.4/.../4.3", "4.4/.../4.2"].map(|text| text.parse::<Puzzle>().unwrap());
    let error = repair(broken.hashi().unwrap()).repairs[0].apply(other.hashi().unwrap()).unwrap_err();
    assert!(error.to_string().contains("r3c3 holds no 3"), "{error}");
}
