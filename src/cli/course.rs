//! `hashiwise course`

use std::io::Write;

use clap::ValueEnum;
use hashiwise::Course;
use hashiwise::render::{html, markdown};

use crate::framing::json_line;
use crate::options::RulesArgs;
use crate::output::OutputArgs;
use crate::status::{Failure, Status};

/// List the lessons of the course, or write them as a book
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hashiwise course
  hashiwise course --format html --output course.html
  hashiwise play                    take the course in a browser, under Learn")]
pub struct Args {
    /// How to write it
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The id and the title of each lesson
    Text,
    /// A line of JSON per lesson, with its drills and its puzzle
    Json,
    /// A book, with boards drawn in characters
    Markdown,
    /// A book to print, with the answers at the back
    Html,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let course = Course::new(&args.rules.catalog()?);
    let mut output = args.output.open()?;
    match args.format {
        Format::Text => {
            let width = course.lessons().iter().map(|lesson| lesson.id().len()).max().unwrap_or(0);
            for (lesson, number) in course.lessons().iter().zip(1..) {
                writeln!(output, "{number:>2}  {:width$}  {}", lesson.id(), lesson.title())?;
            }
        }
        Format::Json => course.lessons().iter().try_for_each(|lesson| json_line(lesson, &mut output))?,
        Format::Markdown => write!(output, "{}", markdown::course(&course))?,
        Format::Html => output.write_all(html::course(&course)?.as_bytes())?,
    }
    output.finish()
}
