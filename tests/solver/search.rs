//! Algorithm X and the learning search, against brute force and against each other.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use hashiwise::{
    Answer, Cell, Goal, Hashi, Island, Logic, Method, Puzzle, Search, SearchKind, Solver, Verdict,
};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::boards::{any_laws, boards};
use crate::brute_force::{is_solution, of_answer, solutions};
use crate::seeded;

fn basic(search: Search) -> Solver {
    Solver::new().logic(Logic::Basic).search(search)
}

/// A square of touching islands, each with `clue` at most: very many solutions, or none.
fn field(side: u32, clue: u8) -> Puzzle {
    let islands =
        (0..side * side).map(|index| Island::new(Cell::new(index % side, index / side), Some(clue)));
    Hashi::new(side, side, islands.collect()).unwrap().into()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn lists_every_solution_once(hashi in any_laws().prop_flat_map(|laws| boards(laws, 8, 10, 30)), plain: bool) {
        let Some(expected) = solutions(&hashi) else { return Err(TestCaseError::reject("too loose")) };
        let solver = basic(if plain { Search::AlgorithmX } else { Search::Adaptive });
        let outcome = solver.goal(Goal::All { limit: None }).solve(&hashi.into());
        let listed = outcome.solutions.unwrap();
        prop_assert_eq!((listed.len(), outcome.complete), (expected.len(), Some(true)));
        prop_assert_eq!(listed.iter().map(of_answer).collect::<BTreeSet<_>>(), expected);
    }
}

#[test]
fn learning_reaches_the_verdicts_of_algorithm_x() {
    let strategy = any_laws().prop_flat_map(|laws| boards(laws, 14, 50, 10));
    let (mut runner, mut learned) = (TestRunner::new(seeded(0)), BTreeSet::new());
    for _ in 0..500 {
        let puzzle = Puzzle::from(strategy.new_tree(&mut runner).unwrap().current());
        let adaptive = basic(Search::Adaptive).solve(&puzzle);
        if adaptive.search == Some(SearchKind::Learning) {
            let plain = basic(Search::AlgorithmX).budget(500_000).solve(&puzzle);
            assert_eq!(plain.search, Some(SearchKind::AlgorithmX));
            if plain.verdict != Verdict::Unknown {
                assert_eq!(adaptive.verdict, plain.verdict, "{puzzle:?}");
                for answer in adaptive
                    .bridges
                    .into_iter()
                    .map(Answer::Bridges)
                    .chain(adaptive.other)
                    .filter(|_| plain.verdict != Verdict::Unsolvable)
                {
                    assert!(is_solution(puzzle.hashi().unwrap(), &of_answer(&answer)), "{puzzle:?}");
                }
                learned.insert(adaptive.verdict.to_string());
            }
        }
    }
    assert_eq!(Vec::from_iter(learned), ["multiple", "unsolvable"]);
}

#[test]
fn counts_the_round_tours_of_a_six_by_six_field() {
    // The Hamiltonian cycles of the 6 by 6 grid graph: OEIS A003763.
    let outcome = basic(Search::Adaptive).goal(Goal::All { limit: None }).solve(&field(6, 2));
    assert_eq!(outcome.solutions.unwrap().len(), 1072);
}

#[test]
fn a_limit_says_whether_the_list_is_whole() {
    let list = |limit| Solver::new().goal(Goal::All { limit: Some(limit) }).solve(&"33/33".parse().unwrap());
    let told = [1, 2, 3].map(list).map(|o| (o.verdict, o.solutions.unwrap().len(), o.complete.unwrap()));
    assert_eq!(
        told,
        [(Verdict::Multiple, 1, false), (Verdict::Multiple, 2, true), (Verdict::Multiple, 2, true)]
    );
}

#[test]
fn the_first_solution_is_not_called_unique() {
    let outcome = Solver::new().goal(Goal::First).solve(&"33/33".parse().unwrap());
    assert_eq!((outcome.verdict, outcome.method, outcome.other), (Verdict::Solvable, Method::Search, None));
}

#[test]
fn a_hopeless_search_ends_at_its_budget_with_what_is_certain() {
    // A round tour alternates colours, and an odd field has more of one: basic logic cannot see it.
    let seen = Arc::new(AtomicU64::new(0));
    let heard = Arc::clone(&seen);
    let solver = basic(Search::AlgorithmX)
        .budget(5_000_000)
        .on_progress(move |p| heard.store(p.work, Ordering::Relaxed));
    let outcome = solver.solve(&field(15, 2));
    assert_eq!((outcome.verdict, outcome.method), (Verdict::Unknown, Method::Search));
    assert_eq!(outcome.bridges.unwrap().len(), 8, "two bridges in each corner");
    assert!(seen.load(Ordering::Relaxed) > 0);
}

#[test]
fn a_budget_spent_before_any_choice_is_no_guessing() {
    let outcome = Solver::new().budget(1).solve(&"33/33".parse().unwrap());
    assert_eq!((outcome.verdict, outcome.method, outcome.search), (Verdict::Unknown, Method::Rules, None));
}
