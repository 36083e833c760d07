//! The labels that a sheet or a data frame puts along the top of a grid and down its left.

use super::rows::Rows;
use crate::read::formats::cells::{Symbol, unquoted, whole_number};
use crate::read::formats::choice::{Reading, Support};
use crate::read::formats::fault::Fault;

/// The reading of `rows` without their labels, if the first row or column counts up; or with
/// `needs_both`, if both do.
pub(super) fn reading<'t>(rows: Rows<'t>, needs_both: bool) -> Option<Reading<Fault<'t>>> {
    let first = rows.iter().next().filter(|_| rows.style.is_separated())?;
    let cells = |row: &'t str| rows.style.cells(row.trim_end_matches([' ', '\t', ',', ';']));
    let is_corner = |cell: &str| unquoted(cell).is_empty() || Symbol::of_word(cell).is_none();
    let corner = usize::from(cells(first).next().is_some_and(is_corner));
    let top = count_up(cells(first)).max(count_up(cells(first).skip(corner)));
    let left = count_up(rows.iter().skip((top > 1).into()).filter_map(|row| cells(row).next()));
    let width = rows.iter().take_while(|_| top.max(left) > 1).map(|row| cells(row).count()).max()?;
    let (rows_above, cells_before, what) = match () {
        () if left > 1 && top > 1 && top + 1 == width => (1, 1, "row and column"),
        () if needs_both => return None,
        () if top > 2 && top == width => (1, 0, "row"),
        () if left > 2 && top < 2 => (0, 1, "column"),
        () => return None,
    };
    let mut rows = Rows { rows_above, cells_before, ..rows };
    rows.empty_cells_are_water = !rows.have_water_sign();
    let advice = if rows_above == cells_before {
        ""
    } else {
        "; for a grid as it stands, use --input-format separated"
    };
    Some(
        Reading::new(Support::Stated, rows.read())
            .noting(&format!("read the first {what} as labels{advice}")),
    )
}

/// How many `labels` there are, if they count up from 0 or 1 as `1 2 3`, `V1 V2 V3` and `A B C` do.
fn count_up<'t>(labels: impl Iterator<Item = &'t str>) -> usize {
    let numbers = labels.map(unquoted).map(|label| match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 31)),
        _ => {
            label.trim_start_matches(char::is_alphabetic).parse().ok().or(whole_number(label).map(From::from))
        }
    });
    let mut numbers = numbers.peekable();
    let Some(&Some(first @ 0..=1)) = numbers.peek() else { return 0 };
    numbers.try_fold(0, |count, number| (number == Some(first + count)).then_some(count + 1)).unwrap_or(0)
}
