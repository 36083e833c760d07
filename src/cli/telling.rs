//! How `explain` and `show` write a trace: the flags that they share, and each format.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ValueEnum, ValueHint};
use hashiwise::render::{self, Excerpt, html, markdown, svg, text};
use hashiwise::{Catalog, Error, Trace};

use crate::batch;
use crate::figures::Figures;
use crate::framing::{Framing, json_line};
use crate::output::Output;
use crate::status::{Failure, Status, printable};

#[derive(clap::Args)]
pub struct TellingArgs {
    /// How to write the explanation
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    /// Draw the whole board that each step starts from, in text and Markdown
    #[arg(long)]
    boards: bool,
    /// Fold each run of level 1 steps into one entry, in text and Markdown
    #[arg(long)]
    brief: bool,
    /// Spell out every step, in text and Markdown. By default a familiar technique is told briefly
    #[arg(long)]
    full: bool,
    /// Tell only these steps and the position before them, in text and Markdown: `14-16`, `3,7`, or `crux`
    /// for the hard ones
    #[arg(long, value_name = "STEPS")]
    steps: Option<Excerpt>,
    /// With --format markdown, write a picture of each hard step to DIR and link it
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    figures: Option<PathBuf>,
    /// The step that --format svg draws: `7`, within a what-if `7-if` or `7.1`, `start` or `result`
    #[arg(long, value_name = "STEP", required_if_eq("format", "svg"))]
    step: Option<String>,
    /// With --format svg, draw the picture alone, in black and white and with no caption or key
    #[arg(long)]
    bare: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// The board, numbered steps, the answer and the verdict
    Text,
    /// The same, as Markdown
    Markdown,
    /// A trace per line, which `verify` can replay
    Json,
    /// The same traces, a YAML document each
    Yaml,
    /// One self-contained page to step through
    Html,
    /// A picture of one step of one puzzle; see --step
    Svg,
    /// A line per step and no wording, for snapshots
    Compact,
    /// Only the hard steps and what the easy ones place, for snapshots that outlast small changes
    Outline,
}

pub struct Teller<'a> {
    args: &'a TellingArgs,
    catalog: &'a Catalog,
    options: text::Options,
    figures: Option<Figures>,
    /// Whether each puzzle's snapshot stands under its name.
    pub names_snapshots: bool,
    /// How long a page may take to draw the steps of one puzzle.
    pub drawing_time: Option<Duration>,
}

impl TellingArgs {
    /// Refuses a flag that the format would ignore.
    pub fn check(&self) -> Result<(), Failure> {
        let is_prose = matches!(self.format, Format::Text | Format::Markdown);
        let reason = match self.format {
            format if self.step.is_some() && format != Format::Svg => {
                "--step picks the step for --format svg; for text and Markdown, use --steps"
            }
            _ if self.steps.is_some() && !is_prose => "--steps is for --format text and markdown",
            format if self.figures.is_some() && format != Format::Markdown => {
                "--figures needs --format markdown"
            }
            format if self.bare && format != Format::Svg && self.figures.is_none() => {
                "--bare is for --format svg and --figures"
            }
            _ => return Ok(()),
        };
        Err(Failure::Refused(reason.into()))
    }

    pub fn is_snapshot(&self) -> bool {
        matches!(self.format, Format::Compact | Format::Outline)
    }
}

impl<'a> Teller<'a> {
    /// `file` is where the output goes, from which an article links its pictures.
    pub fn new(
        args: &'a TellingArgs,
        catalog: &'a Catalog,
        mut options: text::Options,
        file: Option<&Path>,
    ) -> Result<Self, Failure> {
        options.boards = args.boards;
        options.brief = args.brief;
        options.full = args.full;
        let figures = args.figures.as_deref().map(|folder| Figures::new(folder, file)).transpose()?;
        Ok(Self { args, catalog, options, figures, names_snapshots: false, drawing_time: None })
    }

    /// Does what can fail for one puzzle alone: finds the steps asked for, and writes their pictures.
    pub fn prepare(&self, trace: &Trace) -> Result<(), Error> {
        let excerpt = self.args.steps.as_ref();
        if let Some(excerpt) = excerpt {
            excerpt.check(trace).map_err(|error| batch::blame(&trace.puzzle, error))?;
        }
        let Some(figures) = &self.figures else { return Ok(()) };
        // An article gives the words itself, so its pictures need no caption.
        let pictures = svg::Pictures::new(self.options.words).bare(true);
        figures.write(trace, pictures.hard_steps(trace, excerpt))
    }

    pub fn write(&self, trace: &Trace, out: &mut dyn Write) -> io::Result<()> {
        let excerpt = self.args.steps.as_ref();
        match (self.args.format, &self.figures) {
            (Format::Text, _) => write!(out, "{}", text::excerpt(trace, excerpt, self.options)),
            (Format::Markdown, None) => write!(out, "{}", markdown::excerpt(trace, excerpt, self.options)),
            (Format::Markdown, Some(figures)) => {
                write!(out, "{}", markdown::article(trace, excerpt, figures.addresses(trace), self.options))
            }
            (Format::Json, _) => json_line(trace, out),
            (Format::Yaml, _) => write!(out, "---\n{}", render::yaml(trace).map_err(io::Error::other)?),
            (Format::Compact, _) => self.write_snapshot(trace, &trace.compact(), out),
            (Format::Outline, _) => self.write_snapshot(trace, &trace.outline(), out),
            (Format::Html | Format::Svg, _) => Ok(()),
        }
    }

    fn write_snapshot(&self, trace: &Trace, snapshot: &str, out: &mut dyn Write) -> io::Result<()> {
        if self.names_snapshots {
            // A name must not forge a line or steer a terminal.
            writeln!(out, "# {}", printable(&trace.outcome.id))?;
        }
        out.write_all(snapshot.as_bytes())
    }

    pub fn framing(&self) -> Framing {
        match self.args.format {
            Format::Text | Format::Markdown | Format::Compact | Format::Outline => Framing::BLANK_LINES,
            Format::Json => Framing::JsonLines,
            Format::Yaml => Framing::YamlDocuments,
            Format::Html | Format::Svg => Framing::NONE,
        }
    }

    /// Whether the format is written only when all the traces are at hand.
    pub fn collects(&self) -> bool {
        matches!(self.args.format, Format::Html | Format::Svg)
    }

    /// Writes the page or the picture of the traces that were collected, and ends the output.
    pub fn finish(&self, traces: &[Result<Trace, Error>], mut output: Output) -> Result<Status, Failure> {
        match (traces.iter().flatten().next(), &self.args.step) {
            (None, _) => {}
            (Some(trace), Some(step)) => {
                let pictures = svg::Pictures::new(self.options.words).bare(self.args.bare);
                output.write_all(pictures.step(trace, step)?.as_bytes())?;
            }
            (Some(_), None) => output
                .write_all(html::explanation_in_time(traces, self.catalog, self.drawing_time).as_bytes())?,
        }
        output.finish()
    }
}
