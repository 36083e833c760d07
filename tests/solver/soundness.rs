//! No step excludes a solution, under any variant.

use std::collections::BTreeSet;

use hashiwise::{
    Bound, Catalog, Link, Puzzle, Rule, Search, Solver, Step, Trace, Validity, Variant, Verdict, verify,
};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::boards::{any_laws, boards, laws};
use crate::brute_force::{Solution, of_answer, of_bridges, solutions};
use crate::seeded;

fn admits(solution: &Solution, step: &Step) -> bool {
    let holds = |bound: &Bound| {
        let Link::Channel(channel) = bound.link else { panic!("a Hashi step concluded {bound:?}") };
        (bound.min..=bound.max).contains(solution.get(&channel).unwrap_or(&0))
    };
    !step.contradiction && step.concludes.iter().all(holds)
}

/// Every solution must survive every step up to a guess that it differs from, and each step must
/// follow from what it cites.
fn assert_sound(trace: &Trace, solutions: &BTreeSet<Solution>) {
    let shown = || format!("{}\n{}", serde_json::to_string(&trace.puzzle).unwrap(), trace.compact());
    for solution in solutions {
        let first_broken = trace.steps.iter().find(|step| !admits(solution, step));
        assert!(first_broken.is_none_or(|step| step.rule == "guess"), "{first_broken:?} in {}", shown());
    }
    let verification = verify(trace);
    assert_ne!(verification.validity, Validity::Invalid, "{verification:?} for {}", shown());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn explanations_and_verdicts_agree_with_brute_force(hashi in any_laws().prop_flat_map(|laws| boards(laws, 7, 25, 20))) {
        let Some(solutions) = solutions(&hashi) else { return Err(TestCaseError::reject("too loose")) };
        let (puzzle, solver) = (Puzzle::from(hashi), Solver::new());
        let (trace, rating) = (solver.explain(&puzzle), solver.rate(&puzzle));
        assert_sound(&trace, &solutions);
        let verdict = [Verdict::Unsolvable, Verdict::Unique, Verdict::Multiple][solutions.len().min(2)];
        for outcome in [&solver.solve(&puzzle), &trace.outcome] {
            prop_assert_eq!((outcome.verdict, outcome.method), (verdict, rating.method));
            let answer = of_bridges(outcome.bridges.as_ref().unwrap());
            prop_assert!(solutions.contains(&answer) || (solutions.is_empty() && answer.is_empty()));
            let other = outcome.other.as_ref().map(of_answer);
            prop_assert_eq!(other.is_some_and(|other| other != answer && solutions.contains(&other)), solutions.len() > 1);
        }
    }
}

fn matcher(rule: &Rule) -> String {
    serde_json::to_value(rule).unwrap()["matcher"].as_str().unwrap().to_owned()
}

/// Counting and the rules of one matcher, so that those get every chance to fire.
fn only(kept: &str) -> Solver {
    let (folder, catalog) = (tempfile::tempdir().unwrap(), Catalog::builtin());
    let is_kept =
        |rule: &Rule| rule.level() == 1 || matcher(rule) == kept || (kept == "what-if" && rule.level() == 2);
    for id in catalog.rules().filter(|rule| !is_kept(rule)).map(Rule::id) {
        std::fs::write(
            folder.path().join(format!("{id}.yaml")),
            format!("{{version: 1, id: {id}, enabled: false}}"),
        )
        .unwrap();
    }
    Solver::new().rules(Catalog::load(folder.path()).unwrap()).search(Search::Off)
}

/// Runs each matcher beyond counting, but for the `idle` ones, until it has been seen at work on
/// two boards, and holds all that it did against brute force.
fn check_each_matcher(laws: Variant, blanks: u8, idle: &str) {
    const SIGHTINGS: usize = 2;
    let catalog = Catalog::builtin();
    let beyond_counting = catalog.rules().filter(|rule| rule.puzzle() == "hashi" && rule.level() > 1);
    let matchers: BTreeSet<String> = beyond_counting.map(matcher).collect();
    let mut pending: Vec<_> = matchers.iter().map(|name| (name.as_str(), only(name), 0)).collect();
    let is_idle = |name: &str| idle.split(' ').any(|idle| idle == name);
    // With single bridges, counting alone finishes nearly every small board.
    let side = if laws.max_bridges == 1 { 13 } else { 10 };
    let (strategy, mut runner) = (boards(laws, side, 30, blanks), TestRunner::new(seeded(0)));
    for round in 0..50_000 {
        let puzzle = Puzzle::from(strategy.new_tree(&mut runner).unwrap().current());
        let truth = std::cell::LazyCell::new(|| solutions(puzzle.hashi().unwrap()));
        for (name, solver, sightings) in &mut pending {
            let fired = solver
                .rate(&puzzle)
                .rules
                .keys()
                .map(|id| catalog.get(id).unwrap())
                .any(|r| matcher(r) == *name);
            if let Some(solutions) = fired.then(|| truth.as_ref()).flatten() {
                assert_sound(&solver.explain(&puzzle), solutions);
                *sightings += 1;
            }
        }
        pending.retain(|&(name, _, sightings)| round < 40 || (sightings < SIGHTINGS && !is_idle(name)));
        if pending.is_empty() {
            return;
        }
    }
    panic!("seen too rarely: {:?}", pending.iter().map(|&(name, _, seen)| (name, seen)).collect::<Vec<_>>());
}

const WITH_LOOPS: &str = "loop no-loop";

#[test]
fn each_matcher_is_sound_on_standard_boards() {
    check_each_matcher(Variant::default(), 0, WITH_LOOPS);
}

#[test]
fn each_matcher_is_sound_with_single_bridges() {
    check_each_matcher(laws(1, true, true), 0, WITH_LOOPS);
}

#[test]
fn each_matcher_is_sound_with_three_bridges() {
    check_each_matcher(laws(3, true, true), 0, WITH_LOOPS);
}

#[test]
fn each_matcher_is_sound_with_four_bridges() {
    check_each_matcher(laws(4, true, true), 0, WITH_LOOPS);
}

#[test]
fn each_matcher_is_sound_without_loops() {
    check_each_matcher(laws(2, false, true), 0, "");
}

#[test]
fn each_matcher_is_sound_without_connectivity() {
    let off =
        "loop no-loop seal cut-off way-out wall dead-end options-seal options-wall sealing-shortage pattern";
    check_each_matcher(laws(2, true, false), 0, off);
}

#[test]
fn each_matcher_is_sound_with_unnumbered_islands() {
    check_each_matcher(Variant::default(), 100, WITH_LOOPS);
}
