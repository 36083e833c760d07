//! The queues miss nothing: wherever an engine stalls, a look at every site finds no more.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Advance, Detail, Engine, Reach, Scope};
use crate::family::{self, Kind};
use crate::{Catalog, Cell, Generator, Grade, Hashi, Island, Puzzle, Stairs, Variant};

/// The matchers whose sites are Channels. Those with one site for the whole board take any.
const ON_CHANNELS: &str = "crossing seal way-out wall dead-end loop no-loop parity early-loop";

/// The first matcher that finds something at any site, with no help from a survey or a queue.
fn full_pass(engine: &mut Engine) -> Option<&'static str> {
    let net = engine.state.net;
    // What a fickle matcher finds depends on its own history, so a second look proves nothing.
    let mut steady = engine.desks.iter().filter(|desk| desk.play.matcher.scope != Scope::Fickle);
    let found = steady.find(|desk| {
        let on_channels = ON_CHANNELS.split(' ').any(|name| name == desk.play.matcher.name);
        let stride = if desk.play.matcher.name == "trapped" { 2 } else { 1 };
        (0..if on_channels { net.edge_count() } else { net.node_count() }).step_by(stride).any(|site| {
            desk.examine(&mut engine.state, &mut engine.bench, site, Detail::Conclusion)
                && desk.play.rule_for(&engine.bench.finding.facts, false).is_some()
        })
    });
    found.map(|desk| desk.play.matcher.name)
}

fn check(puzzle: &Puzzle, kind: Kind, level: u8) -> Result<(), TestCaseError> {
    let (catalog, family) = (Catalog::builtin(), family::of(puzzle));
    let [mut rushed, mut stepped] =
        [(); 2].map(|()| Engine::new(family.network(), catalog.playbook(kind, level)));
    let refuted = rushed.rush(Reach::Everywhere).is_err();
    let end =
        std::iter::repeat_with(|| stepped.step(Detail::Conclusion)).find(|&end| end != Advance::Stepped);
    if !refuted {
        prop_assert_eq!(full_pass(&mut rushed), None, "after a rush");
    }
    if end != Some(Advance::Refuted) {
        prop_assert_eq!(full_pass(&mut stepped), None, "after steps");
    }
    if level == 2 {
        prop_assert_eq!(refuted, end == Some(Advance::Refuted));
        prop_assert!(refuted || rushed.state.placed() == stepped.state.placed());
    }
    Ok(())
}

/// A sound puzzle, loosened: it is played under other laws, and some islands lose their clue.
fn loosened(seed: u64, laws: Variant, unnumbered: usize) -> Puzzle {
    let tight = Variant { max_bridges: laws.max_bridges.min(2), ..laws };
    let puzzle =
        Generator::new(9, 8).variant(tight).grade(Grade::Easy).density(0.3).seed(seed).puzzle(0).unwrap();
    let island = |(index, island): (usize, &Island)| {
        Island::new(Cell::new(island.cell.x, island.cell.y), island.clue.filter(|_| index % unnumbered != 3))
    };
    let islands = puzzle.hashi().unwrap().islands().iter().enumerate().map(island).collect();
    Hashi::new(9, 8, islands).unwrap().with_variant(laws).unwrap().into()
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_stalled_board_has_no_finding_left(
        seed: u64, max_bridges in 2..=4u8, loops: bool, connected in prop::bool::weighted(0.8),
        unnumbered in 3..12usize, level in 1..=4u8,
    ) {
        check(&loosened(seed, Variant { max_bridges, loops, connected }, unnumbered), Kind::Hashi, level)?;
    }

    #[test]
    fn a_stalled_staircase_has_no_finding_left(numbers in prop::collection::vec(1..5u64, 1..14), level in 1..=4u8) {
        check(&Stairs::new(numbers).unwrap().into(), Kind::Stairs, level)?;
    }
}
