//! `hashiwise rules`

use std::io::Write;

use clap::ValueEnum;
use hashiwise::render::{markdown, text};
use hashiwise::{Catalog, Rule};

use crate::batch;
use crate::options::RulesArgs;
use crate::output::OutputArgs;
use crate::status::{Failure, Status};

/// List the techniques, or show one with its example
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hashiwise rules
  hashiwise rules one-each-way
  hashiwise rules --format markdown --output techniques.md")]
pub struct Args {
    /// The id of the rule to show
    id: Option<String>,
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
    let options = output.text_options();
    match (args.format, rule) {
        (Format::Text, Some(rule)) => write!(output, "{}", text::rule(&catalog, rule, options))?,
        (Format::Text, None) => {
            let list = text::catalog(&catalog, options);
            writeln!(output, "{list}\n`hashiwise rules ID` shows a rule with its example.")?;
        }
        (Format::Markdown, Some(rule)) => write!(output, "{}", markdown::rule(&catalog, rule))?,
        (Format::Markdown, None) => write!(output, "{}", markdown::catalog(&catalog))?,
        (Format::Json, Some(rule)) => batch::json_line(rule, &mut output)?,
        (Format::Json, None) => batch::json_line(&catalog.rules().collect::<Vec<_>>(), &mut output)?,
    }
    output.finish()?;
    Ok(Status::Done)
}

/// The rule called `id`, or a refusal that suggests the nearest.
pub fn find<'a>(catalog: &'a Catalog, id: &str) -> Result<&'a Rule, Failure> {
    catalog.get(id).ok_or_else(|| {
        let wanted = id.to_lowercase().replace([' ', '_'], "-");
        let likeness = |known: &str| {
            let part = wanted.len() > 2 && known.contains(&wanted);
            strsim::normalized_damerau_levenshtein(&wanted, known) + if part { 0.6 } else { 0.0 }
        };
        let scored = catalog.rules().map(|rule| {
            (likeness(rule.id()).max(likeness(&rule.name().to_lowercase().replace(' ', "-"))), rule.id())
        });
        let mut near: Vec<_> = scored.filter(|&(score, _)| score >= 0.6).collect();
        near.sort_by(|a, b| b.0.total_cmp(&a.0));
        let near: Vec<_> = near.iter().take(4).map(|&(_, id)| id).collect();
        Failure::Refused(match near.is_empty() {
            true => format!("there is no rule {id:?}; `hashiwise rules` lists them"),
            false => format!("there is no rule {id:?}; did you mean {}?", near.join(" or ")),
        })
    })
}
