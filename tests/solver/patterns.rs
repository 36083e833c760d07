//! No pattern that loads excludes a solution, under any variant.

use std::collections::{BTreeMap, BTreeSet};

use hashiwise::{Bridge, Catalog, Link, Position, Puzzle, Search, Solver, Step, Variant, verify};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::boards::{boards, laws};
use crate::brute_force::{Solution, solutions};
use crate::seeded;

const NAMES: [&str; 5] = ["a", "b", "c", "d", "e"];

/// A position, with every solution that it can still reach.
struct Sample {
    puzzle: Puzzle,
    position: Position,
    solutions: BTreeSet<Solution>,
}

fn draw<S: Strategy>(strategy: S, runner: &mut TestRunner) -> S::Value {
    strategy.new_tree(runner).unwrap().current()
}

fn samples(laws: Variant, runner: &mut TestRunner) -> Vec<Sample> {
    let mut samples = Vec::new();
    while samples.len() < 8 {
        let hashi = draw(boards(laws, 7, 0, 20), runner);
        let Some(mut solutions) = solutions(&hashi).filter(|found| !found.is_empty()) else { continue };
        let played = solutions.first().unwrap().iter().filter(|_| draw(prop::bool::weighted(0.3), runner));
        let played: Vec<Bridge> =
            played.map(|(&channel, _)| Bridge::new(channel.from, channel.to, 1)).collect();
        solutions.retain(|solution| played.iter().all(|bridge| solution.contains_key(&bridge.channel)));
        samples.push(Sample { puzzle: hashi.into(), position: Position::new(played, Vec::new()), solutions });
    }
    samples
}

/// A pattern without its conclusion, and its channels.
fn random_shape(roll: &mut impl FnMut(usize) -> usize) -> (Value, Vec<[&'static str; 2]>) {
    let names = &NAMES[..2 + roll(4)];
    let has_crossing = names.len() >= 4 && roll(2) == 0;
    let mut links = Vec::new();
    for index in 1..names.len() {
        match index {
            2 if has_crossing => {}
            3 if has_crossing => links.push(["c", "d"]),
            _ => links.push([names[roll(index)], names[index]]),
        }
    }
    if names.len() >= 4 && !has_crossing && roll(2) == 0 {
        links = vec![["a", "b"], ["a", "c"], ["b", "d"], ["c", "d"]];
        links.extend(names.get(4).map(|&last| [names[roll(4)], last]));
    }
    let channels: Vec<String> = links.iter().map(|ends| ends.join("-")).collect();
    let mut shape = json!({"islands": {}, "channels": channels});
    let mut regions: BTreeMap<&str, BTreeMap<&str, Vec<&str>>> = BTreeMap::new();
    let has_regions = roll(2) == 0;
    for &name in names {
        let degree = links.iter().filter(|ends| ends.contains(&name)).count();
        let mut island = match roll(8) {
            0 | 1 => json!({}),
            2 => json!({"clue": 1 + roll(2)}),
            3 => json!({"need": {"max": 2}}),
            4 => json!({"need": {"min": 2 + roll(2)}}),
            _ => json!({"need": 1 + roll(2)}),
        };
        if roll(3) == 0 {
            island["open"] = json!({"max": (degree + roll(2)).min(4)});
        }
        shape["islands"][name] = island;
        if has_regions && roll(4) > 0 {
            let region = regions.entry(["west", "west", "east"][roll(3)]).or_default();
            region.entry(["doors", "inside"][roll(2)]).or_default().push(name);
        }
    }
    shape["regions"] = json!(regions);
    if has_crossing {
        shape["crossing"] = json!([["a-b", "c-d"]]);
    }
    if roll(4) == 0 {
        shape["room"] = json!({&channels[roll(channels.len())]: 1});
    }
    (shape, links)
}

fn admits(solution: &Solution, step: &Step) -> bool {
    step.concludes.iter().all(|bound| {
        let Link::Channel(channel) = bound.link else { panic!("a Hashi step concluded {bound:?}") };
        (bound.min..=bound.max).contains(solution.get(&channel).unwrap_or(&0))
    })
}

/// Holds every step of the rule `random` against brute force, and a trace of each board that has one
/// against the verifier. Returns the number of those steps.
fn check_steps(catalog: &Catalog, samples: &[Sample], file: &str) -> usize {
    let solver = Solver::new().rules(catalog.only(&["random"]).unwrap()).search(Search::Off);
    let mut count = 0;
    for Sample { puzzle, position, solutions } in samples {
        let mut steps = solver.deductions(puzzle, position).unwrap().available;
        steps.retain(|step| step.rule == "random");
        let shown = || format!("{file}\n{}\n{position:?}", json!(puzzle));
        for step in &steps {
            assert!(solutions.iter().all(|solution| admits(solution, step)), "{step:?}\n{}", shown());
        }
        if !steps.is_empty() {
            let verification = verify(&solver.explain_from(puzzle, &position.played).unwrap());
            assert!(verification.is_valid(), "{verification:?}\n{}", shown());
        }
        count += steps.len();
    }
    count
}

#[test]
fn no_random_pattern_that_loads_excludes_a_solution() {
    let mut runner = TestRunner::new(seeded(0));
    let standard = Variant::default();
    let variants = [
        standard,
        standard,
        laws(1, true, true),
        laws(3, true, true),
        laws(2, false, true),
        laws(2, true, false),
    ];
    let samples: Vec<Sample> = variants.into_iter().flat_map(|laws| samples(laws, &mut runner)).collect();
    let mut roll = |sides: usize| draw(0..sides, &mut runner);
    let (mut refused, mut fired) = (0, BTreeMap::<&str, usize>::new());
    for _ in 0..1500 {
        let (mut pattern, links) = random_shape(&mut roll);
        let [a, b] = links[roll(links.len())];
        let conclusions = [
            json!({"more": 1}),
            json!({"more": 1 + roll(2)}),
            json!({"at_most": roll(2)}),
            json!({"not_finishing": [a]}),
            json!({"not_finishing": [a, b]}),
        ];
        pattern["concludes"] = json!({format!("{a}-{b}"): conclusions[roll(conclusions.len())]});
        match roll(8) {
            0 => pattern["laws"] = json!({"loops": false}),
            1 => pattern["laws"] = json!({"max_bridges": 1 + 2 * roll(2)}),
            _ => {}
        }
        let file = json!({
            "version": 1, "id": "random", "name": "Random", "level": 2, "cost": 1, "text": "So {@moves}.",
            "pattern": pattern,
        })
        .to_string();
        match Catalog::builtin().with_files(&[("random.yaml", &file)]) {
            Err(error) => refused += usize::from(error.message().contains("Counter-example")),
            Ok(catalog) if check_steps(&catalog, &samples, &file) > 0 => {
                let features =
                    ["more", "at_most", "not_finishing", "doors", "inside", "crossing", "room", "laws"];
                for feature in features.into_iter().filter(|feature| file.contains(feature)) {
                    *fired.entry(feature).or_default() += 1;
                }
            }
            Ok(_) => {}
        }
    }
    assert!(
        refused > 500 && fired.len() == 8,
        "too little was tried: {refused} refused, and {fired:?} fired"
    );
}
