//! `cargo bench`: the solver's main paths, on puzzles made here from fixed seeds.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use hashiwise::{Cell, Generator, Goal, Grade, Hashi, Island, Logic, Puzzle, Solver, Stairs};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

fn field(width: u32, height: u32, clue: impl Fn(u32, u32) -> u8) -> Puzzle {
    let island = |(x, y)| Island::new(Cell::new(x, y), Some(clue(x, y)));
    let islands = (0..width * height).map(|index| island((index % width, index / width)));
    Hashi::new(width, height, islands.collect()).expect("a valid board").into()
}

fn logic(criterion: &mut Criterion) {
    let (solver, mut group) = (Solver::new(), criterion.benchmark_group("logic"));
    for (side, grade) in [(15, Grade::Hard), (30, Grade::Hard), (15, Grade::Master)] {
        let generator = Generator::new(side, side).grade(grade);
        let puzzles: Vec<Puzzle> = (0..20).map(|index| generator.puzzle(index).expect("a puzzle")).collect();
        let mut bench = |name: &str, run: &dyn Fn(&Puzzle)| {
            group.throughput(Throughput::Elements(puzzles.len() as u64));
            let id = BenchmarkId::new(name, format!("{side}x{side} {grade}"));
            group.bench_function(id, |bencher| bencher.iter(|| puzzles.iter().for_each(run)));
        };
        bench("solve", &|puzzle| drop(black_box(solver.solve(puzzle))));
        bench("rate", &|puzzle| drop(black_box(solver.rate(puzzle))));
        bench("explain", &|puzzle| drop(black_box(solver.explain(puzzle))));
    }
}

fn scale(criterion: &mut Criterion) {
    let (solver, mut group) = (Solver::new(), criterion.benchmark_group("scale"));
    group.sample_size(10);
    for side in [100, 316, 1000] {
        let rim = |at| u8::from(at == 0 || at == side - 1);
        let lattice = field(side, side, |x, y| 8 - 2 * rim(x) - 2 * rim(y));
        for (name, puzzle) in [("lattice", lattice), ("ring", field(side * side / 2, 2, |_, _| 2))] {
            group.throughput(Throughput::Elements((side * side).into()));
            group.bench_function(BenchmarkId::new(name, side * side), |b| b.iter(|| solver.solve(&puzzle)));
        }
    }
}

fn search(criterion: &mut Criterion) {
    let solver = Solver::new().logic(Logic::Basic);
    let (small, large) = (field(6, 6, |_, _| 2), field(20, 20, |_, _| 2));
    let (all, first) = (solver.clone().goal(Goal::All { limit: None }), solver.goal(Goal::First));
    criterion.bench_function("search/all tours of 6x6", |b| b.iter(|| all.solve(&small)));
    criterion.bench_function("search/one tour of 20x20", |b| b.iter(|| first.solve(&large)));
}

fn generate(criterion: &mut Criterion) {
    let (generator, mut indices) = (Generator::new(30, 30).grade(Grade::Hard), (0..50).cycle());
    criterion
        .bench_function("generate/30x30 hard", |b| b.iter(|| generator.puzzle(indices.next().unwrap_or(0))));
}

/// The numbers of a staircase around a random route.
fn planted(steps: usize) -> Vec<u64> {
    let (mut dice, mut order, mut numbers) =
        (ChaCha8Rng::seed_from_u64(1), Vec::from_iter(0..steps), vec![0; steps]);
    order.sort_by_cached_key(|_| dice.next_u64());
    for (index, &from) in order.iter().enumerate() {
        let ahead = (order[(index + 1) % steps] + steps - from) % steps;
        numbers[from] = (if dice.next_u32() % 2 == 0 { ahead + 1 } else { 2 * steps - ahead - 1 }) as u64;
    }
    numbers
}

/// Counts the routes among all 2^n sequences of ups and downs, leaving each at its first repeat.
fn enumerate(numbers: &[u64]) -> usize {
    let steps = numbers.len();
    let landing = |at: usize, stride: i64| (at as i64 + stride).rem_euclid(steps as i64) as usize;
    let landings: Vec<[usize; 2]> = (0..steps)
        .map(|at| [numbers[at] as i64 - 1, -(numbers[at] as i64) - 1].map(|by| landing(at, by)))
        .collect();
    let is_route = |&sequence: &usize| {
        let (mut at, mut seen) = (0, 0u64);
        let lands_anew = |turn: usize| {
            at = landings[at][sequence >> turn & 1];
            let before = seen;
            seen |= 1 << at;
            seen != before
        };
        (0..steps).all(lands_anew) && at == 0
    };
    (0..1usize << steps).filter(is_route).count()
}

fn stairs(criterion: &mut Criterion) {
    let (solver, mut group) =
        (Solver::new().goal(Goal::All { limit: None }), criterion.benchmark_group("stairs"));
    group.sample_size(10);
    let numbers = planted(24);
    group.bench_function("enumerate/24", |b| b.iter(|| enumerate(black_box(&numbers))));
    for steps in [24, 10_000] {
        let puzzle = Stairs::new(planted(steps)).expect("a valid staircase").into();
        group.bench_function(BenchmarkId::new("solve", steps), |b| b.iter(|| solver.solve(&puzzle)));
    }
}

criterion_group!(benches, logic, scale, search, generate, stairs);
criterion_main!(benches);
