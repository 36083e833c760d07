//! A Penrose staircase: from a step numbered N, go up N − 1 steps or down N + 1.

use super::MOST_ISLANDS;
use crate::data::error::Error;

/// A circular staircase of at least one step. Positions count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stairs {
    numbers: Vec<u64>,
}

impl Stairs {
    /// A staircase from the number on each step.
    ///
    /// # Errors
    /// If there is no step, over a million, or a number is 0.
    pub fn new(numbers: Vec<u64>) -> Result<Self, Error> {
        if numbers.is_empty() {
            return Err(Error::new("the staircase has no steps; expected numbers such as 6,1,2"));
        }
        if numbers.len() > MOST_ISLANDS {
            return Err(Error::new(format!("the staircase is past the size limit of {MOST_ISLANDS} steps")));
        }
        if let Some(position) = numbers.iter().position(|&number| number == 0) {
            return Err(Error::new(format!("the step at position {position} is 0; expected 1 or more")));
        }
        Ok(Self { numbers })
    }

    /// The number on each step.
    pub fn numbers(&self) -> &[u64] {
        &self.numbers
    }

    /// Where going up and going down from `position` land.
    pub(crate) fn landings(&self, position: u32) -> [u32; 2] {
        let steps = self.numbers.len() as u64;
        let before = u64::from(position) + steps - 1;
        let number = self.numbers[position as usize] % steps;
        [(before + number) % steps, (before + steps - number) % steps].map(|landing| landing as u32)
    }
}
