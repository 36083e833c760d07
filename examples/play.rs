//! Plays a puzzle through, a deduction at a time, and shows the messages that each one sends.
//!
//! `cargo run --example play -- "2.3.2/...../1.3.1"`

use hashiwise::render::text;
use hashiwise::{Error, Puzzle, Solver};

fn main() -> Result<(), Error> {
    let grid = std::env::args().nth(1).unwrap_or_else(|| include_str!("puzzles/medium.txt").to_owned());
    let puzzle: Puzzle = grid.parse()?;
    let mut game = Solver::new().game(&puzzle)?;

    while !game.is_solved() {
        let available = game.deductions().available;
        let Some(easiest) = available.first() else {
            println!("Logic stalls here.");
            break;
        };
        println!("{}, the easiest of {}: {}", easiest.name, available.len(), easiest.text);
        if easiest.contradiction {
            break;
        }
        for message in game.apply(easiest)? {
            println!("    {message}");
        }
    }
    println!("\n{}", text::position(&puzzle, &game.position(), text::Options::default()));
    Ok(())
}
