//! `hashiwise rules`

use std::io::Write;

use clap::ValueEnum;
use hashiwise::render::{markdown, text};
use hashiwise::{Catalog, Rule, RuleFault, Solver};

use crate::advice::no_such_rule;
use crate::framing::json_line;
use crate::options::RulesArgs;
use crate::output::{Output, OutputArgs};
use crate::status::{Failure, Status, printable};

/// List the techniques, or show one with its example
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hashiwise rules
  hashiwise rules one-each-way
  hashiwise rules --check --rules my-rules
  hashiwise rules --format markdown --output techniques.md")]
pub struct Args {
    /// The id of the rule to show
    id: Option<String>,
    /// Test the rules: each example uses its rule, no near miss does, and no phrase's key is misspelt.
    /// List the phrases that each language, or that of --lang, leaves untranslated
    #[arg(long, conflicts_with = "format")]
    check: bool,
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
    /// Ids and names by level, or one rule in full
    Text,
    /// A page to learn from, with every example worked
    Markdown,
    /// A list of rules, or one, with the fields of their files
    Json,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let catalog = args.rules.catalog()?;
    let rule = args.id.as_deref().map(|id| find(&catalog, id)).transpose()?;
    let mut output = args.output.open()?;
    if args.check {
        return check(&catalog, rule, args.rules.lang.as_deref(), output);
    }
    let options = output.text_options(catalog.words());
    match (args.format, rule) {
        (Format::Text, Some(rule)) => write!(output, "{}", text::rule(&catalog, rule, options))?,
        (Format::Text, None) => write!(output, "{}", text::catalog(&catalog, options))?,
        (Format::Markdown, Some(rule)) => write!(output, "{}", markdown::rule(&catalog, rule))?,
        (Format::Markdown, None) => write!(output, "{}", markdown::catalog(&catalog))?,
        (Format::Json, Some(rule)) => json_line(rule, &mut output)?,
        (Format::Json, None) => json_line(&catalog.rules().collect::<Vec<_>>(), &mut output)?,
    }
    output.finish()
}

/// The rule called `id`, or a refusal that suggests the nearest.
pub fn find<'a>(catalog: &'a Catalog, id: &str) -> Result<&'a Rule, Failure> {
    catalog.get(id).ok_or_else(|| Failure::Refused(no_such_rule(catalog, id)))
}

fn check(
    catalog: &Catalog,
    only: Option<&Rule>,
    language: Option<&str>,
    mut output: Output,
) -> Result<Status, Failure> {
    let solver = Solver::new().rules(catalog.clone());
    let is_asked = |fault: &RuleFault| only.is_none_or(|rule| fault.rule.as_deref() == Some(rule.id()));
    let faults: Vec<_> = solver.check_rules().into_iter().filter(is_asked).collect();
    let notes: Vec<_> = solver.notes_on_rules().into_iter().filter(is_asked).collect();
    for note in &notes {
        writeln!(output, "note: {note}")?;
    }
    for fault in &faults {
        writeln!(output, "{fault}")?;
    }
    if faults.is_empty() && notes.is_empty() {
        writeln!(output, "Every example uses its rule, no near miss does, and every phrase is known.")?;
    }
    for language in language.map_or_else(|| catalog.languages(), |language| vec![language]) {
        let mut keys = catalog.in_language(language)?.untranslated();
        keys.retain(|key| only.is_none_or(|rule| key.starts_with(&format!("rule.{}.", rule.id()))));
        if !keys.is_empty() {
            writeln!(
                output,
                "\nUntranslated in {}, and so said in English ({}):",
                printable(language),
                keys.len()
            )?;
            keys.iter().try_for_each(|key| writeln!(output, "  {key}"))?;
        }
    }
    output.finish()?;
    Ok(if faults.is_empty() { Status::Done } else { Status::No })
}
