//! `hashiwise compare`

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::{ValueEnum, ValueHint};
use hashiwise::render::text;
use hashiwise::{Baseline, Closeness, Difference, Error, Presence, RunReader, Stored};

use crate::batch;
use crate::input::{files_in, unreadable};
use crate::output::{Output, OutputArgs};
use crate::status::{self, Failure, Status};

/// Say which puzzles differ between two stored runs, and where their chains part
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hashiwise report puzzles/ --format jsonl --output grades.jsonl
  hashiwise report puzzles/ --format jsonl --rules my-rules/ | hashiwise compare grades.jsonl -
  hashiwise compare old-traces.jsonl new-traces.jsonl --on text
  hashiwise explain puzzles/ --format outline | hashiwise compare outlines.txt -

Exit: 0 if the runs agree, 1 if any puzzle differs, 2 if something is no stored run.")]
pub struct Args {
    /// A file or folder of ratings, traces, outlines, compact forms or results, or `-` for standard input
    #[arg(value_hint = ValueHint::AnyPath)]
    old: PathBuf,
    /// Likewise. Puzzles are matched by id, or by content if they have none of their own
    #[arg(value_hint = ValueHint::AnyPath)]
    new: PathBuf,
    /// How closely to look; each takes in those before it [default: all that both runs hold but the text]
    #[arg(long, value_enum, value_name = "WHAT")]
    on: Option<On>,
    /// Take only the puzzle with this id; may be given several times
    #[arg(long = "id", value_name = "ID")]
    ids: Vec<String>,
    /// How to write the differences
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum On {
    /// How many solutions there are
    Verdict,
    /// The least logic that suffices
    Method,
    /// The grade, from ratings, traces or outlines
    Grade,
    /// The hard steps and what the easy ones place between them, from traces or outlines
    Outline,
    /// Every step, but not its wording, from traces or compact forms
    Steps,
    /// The wording of every step, from traces
    Text,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A line per puzzle that differs, a diff where its chains part, and the totals
    Text,
    /// A line of JSON per puzzle that differs
    Json,
}

struct Comparison<'a> {
    args: &'a Args,
    output: Output,
    status: Status,
    /// The ids that `--id` asks for and no run has yet held.
    missing_ids: BTreeSet<&'a str>,
    counts: Counts,
}

#[derive(Default)]
struct Counts {
    same: u64,
    changed: u64,
    added: u64,
    lost: u64,
    /// The changed puzzles, by what differs.
    aspects: BTreeMap<Closeness, u64>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    if args.old == Path::new("-") && args.new == Path::new("-") {
        return Err(Failure::Refused("standard input cannot hold both runs".into()));
    }
    let mut baseline = args.on.map_or_else(Baseline::new, |on| Baseline::new().on(on.into()));
    let missing_ids = args.ids.iter().map(String::as_str).collect();
    let output = args.output.open()?;
    let mut comparison =
        Comparison { args, output, status: Status::Done, missing_ids, counts: Counts::default() };

    // Against a run that holds nothing, every puzzle of the other would be listed in vain.
    let has_old = comparison.read(&args.old, |_, old| {
        baseline.add(old);
        Ok(())
    })?;
    if !has_old || !comparison.read(&args.new, |comparison, new| comparison.write(baseline.compare(new)?))? {
        return Ok(Status::BadInput);
    }
    baseline.lost().try_for_each(|lost| comparison.write(Some(lost)))?;
    comparison.finish()
}

impl Comparison<'_> {
    /// Hands each wanted puzzle of a run to `take`. False if the run holds nothing that can be read.
    fn read(
        &mut self,
        path: &Path,
        mut take: impl FnMut(&mut Self, &Stored) -> Result<(), Failure>,
    ) -> Result<bool, Failure> {
        let files = match path.is_dir() {
            true => files_in(path).map_err(|cause| unreadable(&path.to_string_lossy(), cause))?,
            false => vec![path.to_owned()],
        };
        let mut holds_any = false;
        for entry in files.iter().flat_map(|file| entries(file)) {
            match entry {
                Ok(stored) => {
                    holds_any = true;
                    if self.args.ids.is_empty() || self.args.ids.iter().any(|id| id == stored.id()) {
                        self.missing_ids.remove(stored.id());
                        take(self, &stored)?;
                    }
                }
                Err(error) => self.refuse(error)?,
            }
        }
        Ok(holds_any)
    }

    fn refuse(&mut self, error: impl std::fmt::Display) -> io::Result<()> {
        self.status = Status::BadInput;
        self.output.bad_input(error)
    }

    fn write(&mut self, difference: Option<Difference>) -> Result<(), Failure> {
        self.counts.add(difference.as_ref());
        let Some(difference) = difference else { return Ok(()) };
        self.status = self.status.max(Status::No);
        let options = self.output.text_options(&hashiwise::Catalog::builtin());
        match self.args.format {
            Format::Text => write!(self.output, "{}", text::difference(&difference, options))?,
            Format::Json => batch::json_line(&difference, &mut self.output)?,
        }
        // The next puzzle may be long in coming.
        Ok(self.output.flush()?)
    }

    fn finish(mut self) -> Result<Status, Failure> {
        for id in std::mem::take(&mut self.missing_ids) {
            self.refuse(format_args!("neither run has a puzzle with the id {id:?}"))?;
        }
        if self.args.format == Format::Text {
            writeln!(self.output, "{}", self.counts.sentence())?;
        }
        self.output.finish()?;
        if self.counts.same + self.counts.changed == 0 && self.counts.added.min(self.counts.lost) > 0 {
            status::note(
                "the runs share no puzzle; ratings from before 0.2.0 are matched by id alone, \
                 so give both runs the same path",
            );
        }
        Ok(self.status)
    }
}

fn entries(path: &Path) -> Box<dyn Iterator<Item = Result<Stored, Error>>> {
    let read = |input: Box<dyn Read>, name: &str| Box::new(RunReader::new(input, name));
    let name = path.to_string_lossy();
    if name == "-" {
        return read(Box::new(io::stdin()), "stdin");
    }
    match File::open(path) {
        Ok(file) => read(Box::new(file), &name),
        Err(cause) => Box::new(std::iter::once(Err(unreadable(&name, cause)))),
    }
}

impl Counts {
    fn add(&mut self, difference: Option<&Difference>) {
        let Some(difference) = difference else {
            self.same += 1;
            return;
        };
        match difference.presence {
            Presence::Added => self.added += 1,
            Presence::Lost => self.lost += 1,
            Presence::Changed => {
                self.changed += 1;
                difference.aspects().for_each(|aspect| *self.aspects.entry(aspect).or_default() += 1);
            }
        }
    }

    /// "455 puzzles: 420 the same, 35 changed (12 in method, 35 in grade)"
    fn sentence(&self) -> String {
        let aspects: Vec<_> =
            self.aspects.iter().map(|(aspect, count)| format!("{count} in {aspect}")).collect();
        let changed = format!("changed ({})", aspects.join(", "));
        let kinds =
            [(self.same, "the same"), (self.changed, &changed), (self.added, "added"), (self.lost, "lost")];
        let met = kinds.iter().filter(|&&(count, _)| count > 0);
        let parts: Vec<_> = met.map(|(count, kind)| format!("{count} {kind}")).collect();
        match kinds.iter().map(|&(count, _)| count).sum::<u64>() {
            0 => "0 puzzles".to_owned(),
            1 => format!("1 puzzle: {}", parts.join(", ")),
            total => format!("{total} puzzles: {}", parts.join(", ")),
        }
    }
}

impl From<On> for Closeness {
    fn from(on: On) -> Self {
        match on {
            On::Verdict => Self::Verdict,
            On::Method => Self::Method,
            On::Grade => Self::Grade,
            On::Outline => Self::Outline,
            On::Steps => Self::Steps,
            On::Text => Self::Text,
        }
    }
}
