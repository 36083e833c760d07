//! `hashiwise convert`: the same puzzles in another format.

use std::io::Write;

use hashiwise::{Entry, Error, Format, Hashi, render};

use crate::batch;
use crate::booklet::{self, BookletArgs};
use crate::input::InputArgs;
use crate::options::{JobsArgs, LimitArgs, RulesArgs};
use crate::output::OutputArgs;
use crate::status::{self, Failure, Status};

/// Write the same puzzles in another format
#[derive(clap::Args)]
#[command(after_help = "\
A format that cannot hold a puzzle refuses it, and says why. Only jsonl and yaml keep a position.

Examples:
  hashiwise convert 2.2/.../2.2 --to puzzlink
  hashiwise convert puzzles/ --to jsonl --output all.jsonl
  hashiwise convert puzzles/ --to html --title 'Bridges for June' --order difficulty -o booklet.html")]
pub struct Args {
    /// The format to write
    #[arg(long, value_name = "FORMAT", default_value = "jsonl", ignore_case = true)]
    to: OutputFormat,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    booklet: BookletArgs,

    #[command(flatten)]
    rules: RulesArgs,

    #[command(flatten)]
    limits: LimitArgs,

    #[command(flatten)]
    jobs: JobsArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum OutputFormat {
    /// A JSON record per line; holds every puzzle, with its name and rules
    Jsonl,
    /// A character per cell
    Grid,
    /// Width, height and rows, as CodinGame gives them
    Codingame,
    /// The format of the Coelho benchmark
    Has,
    /// A game ID for Simon Tatham's Bridges
    Tatham,
    /// A link to puzz.link
    Puzzlink,
    /// A file for puzz.link
    Pzprv3,
    /// A picture of one puzzle
    Svg,
    /// The graph of Nodes, Channels and Intersections, for Graphviz
    Dot,
    /// A YAML record per document; holds every puzzle
    Yaml,
    /// A booklet to print, with hints and answers at the back
    Html,
}

impl OutputFormat {
    fn write(self, entry: &Entry) -> Result<String, Error> {
        let format = match self {
            Self::Svg => return Ok(render::svg::puzzle(&entry.puzzle)),
            Self::Dot => {
                let refuse = || {
                    batch::refusal(&entry.puzzle, "dot draws the graph of a Hashi puzzle, not a staircase")
                };
                return entry.puzzle.hashi().map(Hashi::to_dot).ok_or_else(refuse);
            }
            Self::Html => unreachable!("a booklet is written whole"),
            Self::Jsonl => Format::Jsonl,
            Self::Grid => Format::Grid,
            Self::Codingame => Format::Codingame,
            Self::Has => Format::Has,
            Self::Tatham => Format::Tatham,
            Self::Puzzlink => Format::Puzzlink,
            Self::Pzprv3 => Format::Pzprv3,
            Self::Yaml => Format::Yaml,
        };
        entry.write(format)
    }

    /// What keeps two puzzles apart when they are read back.
    fn separator(self, before: &str, after: &str) -> &'static str {
        match self {
            // Blank lines alone could be the double spacing of one grid, or its rows of water.
            Self::Grid if before.lines().count() == 1 || after.lines().count() == 1 => "\n#\n",
            Self::Grid | Self::Codingame => "\n",
            Self::Has => "\r\n",
            Self::Yaml => "---\n",
            _ => "",
        }
    }
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    if args.to == OutputFormat::Html {
        return booklet::convert(
            &args.booklet,
            &args.input,
            &args.output,
            &args.rules,
            &args.limits,
            &args.jobs,
        );
    }
    args.booklet.refuse_without("--to html")?;
    let mut items = args.input.items().peekable();
    let first = items.next();
    if args.to == OutputFormat::Svg && items.peek().is_some() {
        return Err(Failure::Refused("an SVG file holds one puzzle, and the input has several".into()));
    }
    let mut output = args.output.open()?;
    let mut worst = Status::Done;
    let mut previous: Option<String> = None;
    let mut has_noted_played = false;
    for item in first.into_iter().chain(items) {
        let written = item.parse().and_then(|entry| {
            let id = entry.puzzle.id.as_deref().unwrap_or_default();
            let is_lost =
                !matches!(args.to, OutputFormat::Jsonl | OutputFormat::Yaml) && !entry.position().is_empty();
            let is_news = is_lost && !std::mem::replace(&mut has_noted_played, true);
            let left_out = is_news.then_some("bridges and marks are left out; jsonl keeps them");
            for note in entry.notes.iter().map(String::as_str).chain(left_out) {
                status::note(format_args!("{}: {note}", status::printable(id)));
            }
            args.to.write(&entry).map_err(|error| error.in_file(id))
        });
        match written {
            Ok(text) => {
                let separator = previous.map_or("", |previous| args.to.separator(&previous, &text));
                write!(output, "{separator}{text}")?;
                previous = Some(text);
            }
            Err(error) => {
                output.bad_input(error)?;
                worst = Status::BadInput;
            }
        }
    }
    output.finish()?;
    Ok(worst)
}
