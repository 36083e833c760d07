//! `hashiwise compare`

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{ValueEnum, ValueHint};
use hashiwise::render::text;
use hashiwise::{Baseline, Closeness, Difference, Presence, RunReader, Stored, Words};

use crate::framing::json_line;
use crate::output::{Output, OutputArgs};
use crate::status::{self, Failure, Status};
use crate::traces::read_stored;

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
    on: Option<Closeness>,
    /// Take only the puzzle with this id; may be given several times
    #[arg(long = "id", value_name = "ID")]
    ids: Vec<String>,
    /// How to write the differences
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    output: OutputArgs,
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
    let mut baseline = args.on.map_or_else(Baseline::new, |on| Baseline::new().on(on));
    let missing_ids = args.ids.iter().map(String::as_str).collect();
    let output = args.output.open()?;
    let mut comparison = Comparison { args, output, missing_ids, counts: Counts::default() };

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
        let mut holds_any = false;
        for entry in read_stored(path, RunReader::new) {
            match entry {
                Ok(stored) => {
                    holds_any = true;
                    if self.args.ids.is_empty() || self.args.ids.iter().any(|id| id == stored.id()) {
                        self.missing_ids.remove(stored.id());
                        take(self, &stored)?;
                    }
                }
                Err(error) => self.output.bad_input(error)?,
            }
        }
        Ok(holds_any)
    }

    fn write(&mut self, difference: Option<Difference>) -> Result<(), Failure> {
        self.counts.add(difference.as_ref());
        let Some(difference) = difference else { return Ok(()) };
        self.output.raise_status(Status::No);
        let options = self.output.text_options(Words::default());
        match self.args.format {
            Format::Text => write!(self.output, "{}", text::difference(&difference, options))?,
            Format::Json => json_line(&difference, &mut self.output)?,
        }
        // The next puzzle may be long in coming.
        Ok(self.output.flush()?)
    }

    fn finish(mut self) -> Result<Status, Failure> {
        for id in std::mem::take(&mut self.missing_ids) {
            self.output.bad_input(format_args!("neither run has a puzzle with the id {id:?}"))?;
        }
        if self.args.format == Format::Text {
            writeln!(self.output, "{}", self.counts.sentence())?;
        }
        let status = self.output.finish()?;
        if self.counts.same + self.counts.changed == 0 && self.counts.added.min(self.counts.lost) > 0 {
            status::note(
                "the runs share no puzzle; ratings from before 0.2.0 are matched by id alone, \
                 so give both runs the same path",
            );
        }
        Ok(status)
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
        let aspects = self.aspects.iter().map(|(aspect, &count)| (count, format!("in {aspect}")));
        let changed = format!("changed ({})", status::tally(aspects));
        let kinds =
            [(self.same, "the same"), (self.changed, &changed), (self.added, "added"), (self.lost, "lost")];
        match kinds.iter().map(|&(count, _)| count).sum::<u64>() {
            0 => "0 puzzles".to_owned(),
            1 => format!("1 puzzle: {}", status::tally(kinds)),
            total => format!("{total} puzzles: {}", status::tally(kinds)),
        }
    }
}
