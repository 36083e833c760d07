//! At no budget may a hint, a repair or a rating state something false.

use std::collections::BTreeSet;

use hashiwise::{Bridge, Generator, Grade, Hashi, Hint, HintStatus, Puzzle, Solver, Verdict};

use crate::brute_force::{Solution, channels, solutions};

const BUDGETS: [u64; 10] = [100_000, 10_000, 3_000, 1_000, 400, 150, 60, 20, 1, 0];

/// One that needs what-ifs, two with several solutions, and one with none.
fn boards() -> Vec<Hashi> {
    let master = Generator::new(7, 7).grade(Grade::Master).seed(1).puzzle(0).unwrap();
    let others =
        ["2222/2222/2222/2222", "3443/4444/3443", "222/222/222"].map(|grid| grid.parse::<Puzzle>().unwrap());
    others.iter().chain([&master]).map(|puzzle| puzzle.hashi().unwrap().clone()).collect()
}

fn completions(all: &BTreeSet<Solution>, played: &Solution) -> usize {
    let holds = |solution: &Solution| {
        played.iter().all(|(channel, count)| count <= solution.get(channel).unwrap_or(&0))
    };
    all.iter().filter(|solution| holds(solution)).count()
}

fn assert_true(hint: &Hint, unlimited: &Hint, all: &BTreeSet<Solution>, played: &Solution) {
    let left = completions(all, played);
    let mut after = played.clone();
    after.extend(hint.next.map(|next| (next.channel, next.count)));
    match hint.status {
        HintStatus::Move => assert!((hint.unchecked || left > 0) && completions(all, &after) == left),
        HintStatus::Choice => {
            assert!(!hint.unchecked && completions(all, &after) > 0);
            assert!(hint.out_of_budget || unlimited.status == HintStatus::Choice, "a forced move was denied");
        }
        HintStatus::Mistake => {
            assert_eq!(left, 0);
            hint.remove.iter().for_each(|wrong| *after.get_mut(&wrong.channel).unwrap() -= wrong.count);
            assert!(if hint.remove.is_empty() { hint.out_of_budget } else { completions(all, &after) > 0 });
        }
        HintStatus::Unsolvable => assert!(all.is_empty()),
        HintStatus::Solved => assert!(all.contains(played)),
        _ => assert!(hint.unchecked),
    }
}

#[test]
fn a_hint_is_true_at_every_budget() {
    let mut kinds = BTreeSet::new();
    for hashi in boards() {
        let all: BTreeSet<Solution> = solutions(&hashi).unwrap().into_iter().collect();
        let puzzle = Puzzle::from(hashi.clone());
        let moves = channels(&hashi)
            .into_iter()
            .step_by(3)
            .flat_map(|(channel, ..)| [1, 2].map(|count| Solution::from([(channel, count)])));
        let mut positions: Vec<Solution> = moves.collect();
        // The position where logic has placed all that it can without what-ifs.
        let stall = Solver::new().budget(0).solve(&puzzle).bridges.unwrap();
        positions.push(stall.iter().map(|bridge| (bridge.channel, bridge.count)).collect());
        for played in &positions {
            let bridges: Vec<Bridge> =
                played.iter().map(|(channel, &count)| Bridge::new(channel.from, channel.to, count)).collect();
            let unlimited = Solver::new().hint(&puzzle, &bridges).unwrap();
            assert!(!unlimited.unchecked && !unlimited.out_of_budget);
            for budget in BUDGETS {
                let hint = Solver::new().budget(budget).hint(&puzzle, &bridges).unwrap();
                assert_true(&hint, &unlimited, &all, played);
                kinds.extend(hint.unchecked.then_some("unchecked"));
                kinds.extend(
                    (hint.status == HintStatus::Choice && hint.out_of_budget).then_some("no move found"),
                );
                kinds.extend(
                    (hint.status == HintStatus::Mistake && hint.remove.is_empty()).then_some("not located"),
                );
            }
        }
    }
    assert_eq!(kinds.len(), 3, "only {kinds:?} were met");
}

#[test]
fn a_rating_is_true_or_says_that_it_ran_out() {
    for puzzle in boards().into_iter().map(Puzzle::from) {
        let unlimited = Solver::new().rate(&puzzle);
        for budget in BUDGETS {
            let rating = Solver::new().budget(budget).rate(&puzzle);
            assert!(rating.verdict == unlimited.verdict || rating.verdict == Verdict::Unknown);
            assert!(rating.grade.is_none() || rating.grade == unlimited.grade);
            let facts =
                |rating: &hashiwise::Rating| (rating.verdict, rating.method, rating.grade, rating.score);
            assert!(rating.out_of_budget || facts(&rating) == facts(&unlimited), "{rating:?}");
        }
    }
}

#[test]
fn a_repair_is_true_at_every_budget() {
    for grid in ["3.3/.../3.3", "222/222/222", "2.3.2/...../3.4.3/...../2.3.4"] {
        let puzzle: Puzzle = grid.parse().unwrap();
        let unlimited = Solver::new().repair(&puzzle).unwrap();
        for budget in BUDGETS {
            let found = Solver::new().budget(budget).repair(&puzzle).unwrap();
            assert!(found.verdict == unlimited.verdict || found.verdict == Verdict::Unknown);
            for repair in found.repairs.iter().chain(&found.larger) {
                let repaired = repair.apply(puzzle.hashi().unwrap()).unwrap();
                assert_eq!(solutions(&repaired).unwrap().len(), 1);
                assert!(repair.out_of_budget || repair.grade == Solver::new().rate(&repaired.into()).grade);
            }
            let single = |found: &hashiwise::Repairs| {
                found.repairs.iter().filter(|repair| repair.changes.len() == 1).count()
            };
            assert!(!found.complete || single(&found) == single(&unlimited), "{grid} at {budget}");
        }
    }
}

#[test]
fn a_double_is_a_mistake_where_the_bridges_just_suffice_to_join_all() {
    let puzzle: Puzzle = include_str!("boards/tree-with-a-double.json").parse().unwrap();
    let double = Bridge::new(hashiwise::Cell::new(10, 8), hashiwise::Cell::new(11, 8), 2);
    assert_eq!(Solver::new().budget(0).hint(&puzzle, &[double]).unwrap().status, HintStatus::Mistake);
}
