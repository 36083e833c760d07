//! Staircases against plain recursive enumeration.

use std::collections::BTreeSet;

use hashiwise::{Answer, Goal, Link, Logic, Method, Puzzle, Solver, Stairs, Validity, Verdict, verify};
use proptest::prelude::*;

use crate::seeded;

fn walk(numbers: &[u64], route: &mut Vec<u32>, routes: &mut BTreeSet<Vec<u32>>) {
    let (at, steps) = (route[route.len() - 1], numbers.len());
    let number = i128::from(numbers[at as usize]);
    for stride in [number - 1, -number - 1] {
        let next = (i128::from(at) + stride).rem_euclid(steps as i128) as u32;
        if route.len() == steps && next == 0 {
            routes.insert([&route[..], &[0]].concat());
        } else if !route.contains(&next) {
            route.push(next);
            walk(numbers, route, routes);
            route.pop();
        }
    }
}

/// Numbers whose ups or downs make the tour `order`, with `laps` of the staircase added.
fn planted(order: &[usize], downs: &[bool], laps: u64) -> Vec<u64> {
    let (steps, mut numbers) = (order.len(), vec![0; order.len()]);
    for (index, &from) in order.iter().enumerate() {
        let ahead = (order[(index + 1) % steps] + steps - from) % steps;
        numbers[from] =
            (if downs[index] { 2 * steps - ahead - 1 } else { ahead + 1 }) as u64 + laps * steps as u64;
    }
    numbers
}

fn around_a_route(steps: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<u64>> {
    steps.prop_flat_map(|steps| {
        (Just(Vec::from_iter(0..steps)).prop_shuffle(), prop::collection::vec(any::<bool>(), steps), 0..3u64)
            .prop_map(|(order, downs, laps)| planted(&order, &downs, laps))
    })
}

fn staircases() -> impl Strategy<Value = Vec<u64>> {
    // With one or two distinct numbers, counting settles little.
    let monotonous = (1..9u64, 1..9u64, prop::collection::vec(prop::bool::weighted(0.2), 1..=12))
        .prop_map(|(a, b, picks)| picks.into_iter().map(|pick| if pick { a } else { b }).collect());
    let random = prop::collection::vec(prop_oneof![9 => 1..30u64, 1 => 1..=u64::MAX], 1..=12);
    prop_oneof![around_a_route(1..=12), monotonous, random]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn agrees_with_enumeration(numbers in staircases(), basic: bool) {
        let mut routes = BTreeSet::new();
        walk(&numbers, &mut vec![0], &mut routes);
        let puzzle = Puzzle::from(Stairs::new(numbers).unwrap());
        let solver = Solver::new().logic(if basic { Logic::Basic } else { Logic::WhatIf });
        let mut listed = solver.clone().goal(Goal::All { limit: None }).solve(&puzzle).solutions.unwrap();
        listed.sort_by_key(|route| if let Answer::Route(route) = route { route.clone() } else { Vec::new() });
        prop_assert_eq!(listed, Vec::from_iter(routes.iter().cloned().map(Answer::Route)));

        let trace = solver.explain(&puzzle);
        let verdict = [Verdict::Unsolvable, Verdict::Unique, Verdict::Multiple][routes.len().min(2)];
        prop_assert_eq!((trace.outcome.verdict, trace.outcome.method), (verdict, solver.solve(&puzzle).method));
        prop_assert_ne!(verify(&trace).validity, Validity::Invalid);
        for bound in trace.steps.iter().take_while(|step| step.rule != "guess").flat_map(|step| &step.concludes) {
            let Link::Move(positions) = bound.link else { panic!("a staircase's step concluded {bound:?}") };
            prop_assert!(routes.iter().all(|route| route.windows(2).any(|made| made == positions) == (bound.min == 1)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn solves_ten_thousand_steps(numbers in around_a_route(10_000..=10_000)) {
        let route = Solver::new().solve(&Stairs::new(numbers.clone()).unwrap().into()).route.unwrap();
        prop_assert_eq!((route.len(), route.iter().collect::<BTreeSet<_>>().len()), (10_001, 10_000));
        for made in route.windows(2) {
            let (number, ahead) = (numbers[made[0] as usize], u64::from(made[1] + 10_000 - made[0]));
            prop_assert!((ahead + 1) % 10_000 == number % 10_000 || (ahead + 1 + number) % 10_000 == 0);
        }
    }
}

#[test]
fn walks_the_example_and_the_single_step() {
    let solve = |text: &str| Solver::new().solve(&text.parse().unwrap());
    let outcome = solve("stairs:6,1,2,6,5,3,5,2");
    assert_eq!((outcome.verdict, outcome.method), (Verdict::Unique, Method::Rules));
    assert_eq!(outcome.route.unwrap(), [0, 5, 1, 7, 4, 6, 2, 3, 0]);
    assert_eq!(outcome.numbers, [6, 3, 1, 2, 5, 5, 2, 6, 6]);
    assert_eq!(solve("stairs:7").route.unwrap(), [0, 0]);
}
