//! A finding is a function of the position alone, and the queues miss nothing.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::run::{Run, board_of};
use super::settings::Solver;
use crate::data::puzzle::{Hashi, Island, Puzzle, Stairs, Variant};
use crate::data::trace::{Grade, Level};
use crate::kinds::hashi::Orientation;
use crate::logic::engine::{Deduction, Detail, Engine, MatcherSite, RulesToRun};
use crate::logic::model::{Channel, Message, Reason, ShortageFinder};
use crate::tools::generate::Generator;

type Found = (Option<u32>, Vec<Message>, Vec<crate::logic::model::Node>);

fn comparable(steps: Vec<Deduction>) -> Vec<Found> {
    let describe = |mut step: Deduction| {
        step.messages.sort_unstable();
        (step.rule().map(|rule| rule.rank), step.messages, step.grounds.clues)
    };
    let mut found: Vec<Found> = steps.into_iter().map(describe).collect();
    found.sort_unstable();
    found.dedup();
    found
}

/// What a matcher finds at any site, with no help from a survey or a queue.
fn plain_pass(engine: &mut Engine, matcher: usize) -> Vec<Found> {
    let sites = engine.rules.matchers[matcher].matcher.site_count(&engine.state.network);
    comparable(
        (0..sites)
            .flat_map(|site| engine.deductions_at(MatcherSite { matcher, site }, false, Detail::Grounds))
            .collect(),
    )
}

/// An engine with no history, at the same bounds, which it gets in another order.
fn afresh(run: &Run, engine: &Engine) -> Engine {
    let mut fresh = run.engine(&[]);
    for change in engine.state.trail().iter().rev() {
        fresh.state.apply(change.message, Reason::Assumed).unwrap();
    }
    fresh
}

/// Wanders by assumptions, rules and undo, and compares what each matcher finds on the way.
fn check(puzzle: &Puzzle, moves: &[(usize, u8)]) -> Result<(), TestCaseError> {
    let solver = Solver::new();
    let board = board_of(puzzle, |_| Orientation::AS_GIVEN);
    let run = Run::new(&solver, &*board);
    let mut engine = run.engine(&[]);
    for &(choice, level) in moves {
        let before = engine.checkpoint();
        let suppositions = engine.suppositions();
        let Some(&supposition) = suppositions.get(choice % suppositions.len().max(1)) else { break };
        engine.state.apply(supposition, Reason::Assumed).unwrap();
        let is_refuted = level > 0 && engine.settle(RulesToRun::everywhere(Level::of(level))).is_err();
        if is_refuted || choice % 5 == 0 {
            engine.undo(before);
        }
        let has_stalled = !is_refuted && choice % 5 != 0 && !engine.state.is_solution();
        let is_overdrawn =
            |node| engine.state.need(node).is_some_and(|need| need < 0 || need > engine.state.room(node));
        if board.network().nodes().any(is_overdrawn) {
            break;
        }
        let mut fresh = afresh(&run, &engine);
        for matcher in engine.matchers_of(Level::Counting..=Level::Regions) {
            let name = engine.rules.matchers[matcher].matcher.id().to_owned();
            let plain = plain_pass(&mut fresh, matcher);
            let surveyed = comparable(engine.deductions_of(matcher, Detail::Grounds));
            prop_assert_eq!(&plain_pass(&mut engine, matcher), &plain, "{} depends on history", &name);
            prop_assert_eq!(&surveyed, &plain, "the survey of {} misses something", &name);
            if has_stalled && engine.rules.matchers[matcher].level <= Level::of(level) {
                prop_assert_eq!(&plain, &[], "{} is left at a stall", &name);
            }
        }
    }
    Ok(())
}

/// A sound puzzle, loosened: it is played under other laws, and some islands lose their clue.
fn loosened(seed: u64, laws: Variant, unnumbered: usize) -> Puzzle {
    let tight = Variant { max_bridges: laws.max_bridges.min(2), ..laws };
    let puzzle = Generator::new(9, 8).variant(tight).grade(Grade::Easy).seed(seed).puzzle(0).unwrap();
    let island = |(index, island): (usize, &Island)| {
        Island::new(island.cell, island.clue.filter(|_| index % unnumbered != 3))
    };
    let islands = puzzle.hashi().unwrap().islands().iter().enumerate().map(island).collect();
    Hashi::new(9, 8, islands).unwrap().with_variant(laws).unwrap().into()
}

fn moves() -> impl Strategy<Value = Vec<(usize, u8)>> {
    prop::collection::vec((0..1000usize, 0..=4u8), 1..10)
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_a_matcher_finds_on_a_board_is_what_a_plain_pass_finds(
        seed: u64, max_bridges in 2..=4u8, loops: bool, connected in prop::bool::weighted(0.8),
        unnumbered in 3..30usize, moves in moves(),
    ) {
        check(&loosened(seed, Variant { max_bridges, loops, connected }, unnumbered), &moves)?;
    }

    #[test]
    fn the_same_holds_on_a_staircase(numbers in prop::collection::vec(1..5u64, 1..14), moves in moves()) {
        check(&Stairs::new(numbers).unwrap().into(), &moves)?;
    }
}

#[test]
fn earlier_suppositions_hide_no_shortage() {
    let solver = Solver::new();
    let mut shortages = 0;
    for seed in 0..40 {
        let laws = Variant { max_bridges: 2 + seed as u8 % 3, ..Variant::default() };
        let puzzle = loosened(seed, laws, 5 + seed as usize);
        let board = board_of(&puzzle, |_| Orientation::AS_GIVEN);
        let mut engine = Run::new(&solver, &*board).engine(&[]);
        let suppositions = engine.suppositions();
        let state = &engine.state;
        let mut used = ShortageFinder::default();
        for supposition in suppositions {
            let supposed = [(supposition.channel(), state.bounds(supposition.channel()).with(supposition))];
            let expected = ShortageFinder::default().smallest_supposing(state, &supposed, 12);
            assert_eq!(used.smallest_supposing(state, &supposed, 12), expected, "seed {seed}");
            shortages += usize::from(expected.is_some());
        }
    }
    assert!(shortages > 100);
}

#[test]
fn a_board_is_numbered_alike_whichever_way_up_it_lies() {
    let numbering = |text: &str| {
        let puzzle: Puzzle = text.parse().unwrap();
        let network = board_of(&puzzle, Orientation::canonical).network().clone();
        let clues = |channel: Channel| network.ends(channel).map(|end| (end, network.clue(end)));
        network.channels().map(clues).collect::<Vec<_>>()
    };
    assert_eq!(numbering("1.4.2/...../..3.2"), numbering("2.4.1/...../2.3.."));
    assert_eq!(numbering("1.4.2/...../..3.2"), numbering("1../.../4.3/.../2.2"));
}

/// Where each level stalls, a plain pass over all sites must find nothing. Tells how many stalls there were.
fn count_clean_stalls(puzzle: &Puzzle) -> usize {
    let solver = Solver::new();
    let board = board_of(puzzle, Orientation::canonical);
    let run = Run::new(&solver, &*board);
    let mut engine = run.engine(&[]);
    for level in Level::Counting.up_to(Level::Regions) {
        if engine.settle(RulesToRun::everywhere(level)).is_err() || engine.state.is_solution() {
            return usize::from(level.number() - 1);
        }
        let mut fresh = afresh(&run, &engine);
        for matcher in engine.matchers_of(Level::Counting..=Level::Regions) {
            let name = format!("{} on {:?}", engine.rules.matchers[matcher].matcher.id(), puzzle.id);
            let plain = plain_pass(&mut fresh, matcher);
            assert_eq!(
                comparable(engine.deductions_of(matcher, Detail::Grounds)),
                plain,
                "the survey of {name}"
            );
            assert!(
                engine.rules.matchers[matcher].level > level || plain.is_empty(),
                "{name} is left at a stall"
            );
        }
    }
    4
}

#[test]
fn no_matcher_misses_a_finding_on_a_large_board() {
    for seed in 0..3 {
        let puzzle = Generator::new(40, 40).grade(Grade::Hard).seed(seed).puzzle(0).unwrap();
        assert_eq!(count_clean_stalls(&puzzle), 2);
    }
}

#[test]
#[ignore = "reads the files that CORPUS lists"]
fn no_matcher_misses_a_finding_on_a_corpus() {
    for path in std::env::split_paths(&std::env::var_os("CORPUS").unwrap()) {
        let text = std::fs::read_to_string(path).unwrap();
        assert!(text.lines().map(|line| count_clean_stalls(&line.parse().unwrap())).sum::<usize>() > 0);
    }
}
