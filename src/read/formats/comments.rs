//! The comments that any format may have.

use super::cells::{Symbol, unquoted};

pub(super) fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else {
        return line.starts_with("// ") || line.starts_with("```") || line.trim_end() == "\"\"\"";
    };
    // `#` shares its key with 3, may draw three bridges, and starts the errors in a sheet's cells.
    let is_cells = rest.chars().all(|sign| sign == '#' || Symbol::of(sign).is_some());
    let is_typo = is_cells && !rest.contains(' ') && rest.matches(['.', '0']).count() > 1;
    let has_bridges = rest.contains(['|', '"', '$']) || rest.replace(' ', "") == "#" && rest.starts_with(' ');
    let is_drawn = is_cells && has_bridges && !rest.contains(char::is_alphabetic);
    let errors = ["DIV/0", "N/A", "NAME?", "NUM!", "REF!", "VALUE!"];
    !is_typo && !is_drawn && !errors.iter().any(|error| rest.starts_with(error))
}

/// A row without the comment at its end. Only words make one, since `#` may be a typo for a cell.
pub(super) fn uncommented(row: &str) -> &str {
    let comment = memchr::memchr(b'#', row.as_bytes()).map(|at| row.split_at(at));
    let is_comment = |&(row, comment): &(&str, &str)| {
        row.ends_with(' ') && comment.starts_with("# ") && comment.contains(char::is_alphabetic)
    };
    comment.filter(is_comment).map_or(row, |(row, _)| row.trim_end_matches(' '))
}

/// A one-line puzzle without the quotes, brackets and comment around it.
pub(super) fn bare(line: &str) -> &str {
    let line = line.trim();
    let line = if line.contains('#') { line.split(" #").next().unwrap_or(line).trim_end() } else { line };
    unquoted(line.strip_prefix('<').and_then(|link| link.strip_suffix('>')).unwrap_or(line))
}
