//! Points, and the little statistics and algebra that fitting shapes needs.

use std::ops::{Add, Mul, Sub};

/// A place or a direction. The first pixel covers the square from (0, 0) to (1, 1).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn at_angle(angle: f32) -> Self {
        Self::new(angle.cos(), angle.sin())
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// A quarter turn clockwise, as y runs down.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The value that the given `share` of the values lie under, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The item with the highest score.
pub fn best_by<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

/// The least-squares solution of linear equations in `N` unknowns.
pub struct LeastSquares<const N: usize> {
    matrix: [[f64; N]; N],
    sums: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    pub fn new() -> Self {
        Self { matrix: [[0.0; N]; N], sums: [0.0; N] }
    }

    pub fn add(&mut self, factors: [f32; N], value: f32, weight: f32) {
        for (row, factor) in factors.into_iter().enumerate() {
            let weighted = f64::from(factor) * f64::from(weight);
            for (entry, other) in self.matrix[row].iter_mut().zip(factors) {
                *entry += weighted * f64::from(other);
            }
            self.sums[row] += weighted * f64::from(value);
        }
    }

    /// Gauss-Jordan elimination. The matrix is positive, so it needs no pivoting.
    pub fn solve(mut self) -> Option<[f32; N]> {
        for column in 0..N {
            let pivot = self.matrix[column];
            if pivot[column] < 1e-9 {
                return None;
            }
            for row in (0..N).filter(|&row| row != column) {
                let factor = self.matrix[row][column] / pivot[column];
                for (entry, above) in self.matrix[row].iter_mut().zip(pivot) {
                    *entry -= factor * above;
                }
                self.sums[row] -= factor * self.sums[column];
            }
        }
        let solution = std::array::from_fn(|row| (self.sums[row] / self.matrix[row][row]) as f32);
        solution.iter().all(|value| value.is_finite()).then_some(solution)
    }
}
