//! The comments that any format may have.

use super::cells::{Symbol, unquoted};

pub(super) fn is_comment(line: &str) -> bool {
    let is_cells = |text: &str| text.chars().all(|sign| "#/".contains(sign) || Symbol::of(sign).is_some());
    let Some(rest) = line.strip_prefix('#') else {
        let is_remark = line
            .strip_prefix("//")
            .is_some_and(|rest| rest.trim().is_empty() || rest.starts_with(' ') || !is_cells(rest));
        return is_remark || line.starts_with("```") || line.trim_end() == "\"\"\"";
    };
    // `#` shares its key with 3, may draw three bridges, and starts the errors in a sheet's cells.
    let is_typo = is_cells(rest) && !rest.contains(' ') && rest.matches(['.', '0']).count() > 1;
    let is_drawn = may_be_drawn(line) && rest.contains(['|', '"', '$']);
    let errors = ["DIV/0", "N/A", "NAME?", "NUM!", "REF!", "VALUE!"];
    !is_typo && !is_drawn && !errors.iter().any(|error| rest.starts_with(error))
}

/// Whether a line could be a row of a drawn board, on which `#` is three bridges down.
pub(super) fn may_be_drawn(line: &str) -> bool {
    let is_name = line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase));
    !is_name && !line.contains("##") && line.chars().all(|sign| "# -=E|\"$123456789abc".contains(sign))
}

/// A row without the comment at its end. Only words make one, since `#` may be a typo for a cell.
pub(super) fn uncommented(row: &str) -> &str {
    let comment = memchr::memchr2(b'#', b'/', row.as_bytes()).map(|at| row.split_at(at));
    let is_comment = |&(row, comment): &(&str, &str)| {
        let has_mark = comment.starts_with("# ") || comment.starts_with("//");
        row.ends_with(' ') && has_mark && comment.contains(char::is_alphabetic) && !may_be_drawn(comment)
    };
    comment.filter(is_comment).map_or(row, |(row, _)| row.trim_end_matches(' '))
}

/// A one-line puzzle without the quotes, brackets and comment around it.
pub(super) fn bare(line: &str) -> &str {
    let line = line.trim();
    let line = if line.contains('#') { line.split(" #").next().unwrap_or(line).trim_end() } else { line };
    unquoted(line.strip_prefix('<').and_then(|link| link.strip_suffix('>')).unwrap_or(line))
}
