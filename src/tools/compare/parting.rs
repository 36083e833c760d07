//! Where two chains of deduction part, as a short diff.

use similar::{Algorithm, DiffTag, capture_diff_slices, group_diff_ops};

/// The lines in common that are shown around a change.
const CONTEXT: usize = 2;
/// The most lines shown of either chain's own. Once two chains part, most of the rest differs too.
const MOST_CHANGED: usize = 8;
/// How far past the parting the chains are matched up again. It bounds the work on a huge trace.
const WINDOW: usize = 200;

/// The first place where two chains differ, each given in the lines of its outline or compact form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parting {
    /// The lines that both start with.
    pub shared: usize,
    /// The next line of the old chain and of the new; `None` where one has ended.
    pub lines: [Option<String>; 2],
    /// The lines around there, each after `- ` if only the old chain has it, `+ ` if only the new one
    /// does, and otherwise two spaces. A last line of `  …` says that more differs further on.
    pub diff: Vec<String>,
}

impl Parting {
    pub(super) fn of(old: &str, new: &str) -> Option<Self> {
        let old: Vec<&str> = old.lines().map(str::trim_end).collect();
        let new: Vec<&str> = new.lines().map(str::trim_end).collect();
        if old == new {
            return None;
        }
        let shared = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let lines = [&old, &new].map(|lines| lines.get(shared).map(|&line| line.to_owned()));
        let before = old[shared.saturating_sub(CONTEXT)..shared].iter().map(|line| format!("  {line}"));
        Some(Self {
            shared,
            lines,
            diff: before.chain(first_change(&old[shared..], &new[shared..])).collect(),
        })
    }
}

/// The diff of two chains that differ in their first line, up to where they run together again.
fn first_change(old: &[&str], new: &[&str]) -> Vec<String> {
    let mut old_keys: Vec<&str> = keys(old).take(WINDOW).collect();
    let new_keys: Vec<&str> = keys(new).take(WINDOW).collect();
    if old_keys.first() == new_keys.first() && !old.is_empty() {
        // The numbers are all that differs in the first line, so there they count.
        old_keys[0] = old[0];
    }
    let hunks = group_diff_ops(capture_diff_slices(Algorithm::Myers, &old_keys, &new_keys), CONTEXT);
    let mut diff = Vec::new();
    let mut shown = [0, 0];
    let mut room = [MOST_CHANGED; 2];
    for operation in hunks.first().into_iter().flatten() {
        let (tag, removed, added) = operation.as_tag_tuple();
        let removed = &old[removed];
        let added = &new[added];
        if tag == DiffTag::Equal {
            diff.extend(added.iter().map(|line| format!("  {line}")));
        } else {
            diff.extend(removed.iter().take(room[0]).map(|line| format!("- {line}")));
            diff.extend(added.iter().take(room[1]).map(|line| format!("+ {line}")));
            if removed.len() > room[0] || added.len() > room[1] {
                break;
            }
            room = [room[0] - removed.len(), room[1] - added.len()];
        }
        shown = [shown[0] + removed.len(), shown[1] + added.len()];
    }
    if keys(&old[shown[0]..]).ne(keys(&new[shown[1]..])) {
        diff.push("  …".to_owned());
    }
    diff
}

/// What lines are matched by: all but the step numbers, since one step more renumbers all that follow.
fn keys<'a>(lines: &[&'a str]) -> impl Iterator<Item = &'a str> {
    lines.iter().map(|line| without_numbers(line))
}

fn without_numbers(line: &str) -> &str {
    let statement = line.split_once(" <- ").map_or(line, |(statement, _uses)| statement);
    match statement.trim_start().split_once(' ') {
        Some((id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => rest,
        _ => statement,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn diff(old: &str, new: &str) -> Vec<String> {
        Parting::of(old, new).unwrap().diff
    }

    #[test]
    fn a_step_put_in_is_one_line_though_it_renumbers_the_rest() {
        let old = "1 a: x\n2 b: y <- 1\n3 c: z <- 2\n";
        let new = "1 a: x\n2 n: w\n3 b: y <- 1\n4 c: z <- 3\n";
        assert_eq!(diff(old, new), ["  1 a: x", "+ 2 n: w", "  3 b: y <- 1", "  4 c: z <- 3"]);
    }

    #[test]
    fn other_premises_alone_are_shown() {
        assert_eq!(
            diff("3 c: z <- 1\nend\n", "3 c: z <- 2\nend\n"),
            ["- 3 c: z <- 1", "+ 3 c: z <- 2", "  end"]
        );
    }

    #[test]
    fn a_chain_that_ends_early_has_no_next_line() {
        let parting = Parting::of("a\nb\n", "a\n").unwrap();
        assert_eq!((parting.shared, parting.lines), (1, [Some("b".to_owned()), None]));
        assert_eq!(parting.diff, ["  a", "- b"]);
    }

    #[test]
    fn long_differences_are_cut_and_say_so() {
        let chain = |rule: &str| (1..1000).map(|id| format!("{id} {rule}{id}: x\n")).collect::<String>();
        let diff = diff(&chain("a"), &chain("b"));
        assert_eq!((diff.len(), diff.last().unwrap().as_str()), (2 * MOST_CHANGED + 1, "  …"));
    }
}
