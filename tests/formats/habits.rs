//! Generated puzzles, sound and with one slip, written in random combinations of people's habits.

use hashiwise::{Encoding, Entry, Reader, Solver, Verdict};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{entries, entry, error, told};

type Board = Vec<Vec<u8>>;

/// A solvable board, grown bridge by bridge and cut down to its islands.
fn grown(side: usize, moves: &[(usize, usize, usize, u8)]) -> Board {
    let mut clues = vec![vec![0; side]; side];
    let mut is_taken = vec![vec![false; side]; side];
    let mut islands = vec![(0, 0)];
    is_taken[0][0] = true;
    for &(from, way, length, count) in moves {
        let (x, y) = islands[from % islands.len()];
        let (dx, dy) = [(1, 0), (0, 1), (-1, 0), (0, -1)][way];
        let along = |n: usize| (x as isize + dx * n as isize, y as isize + dy * n as isize);
        let path: Vec<_> = (1..=length).map(along).map(|(x, y)| (x as usize, y as usize)).collect();
        if path.iter().all(|&(x, y)| x < side && y < side && !is_taken[y][x]) {
            path.iter().for_each(|&(x, y)| is_taken[y][x] = true);
            let end = path[length - 1];
            clues[y][x] += count;
            clues[end.1][end.0] += count;
            islands.push(end);
        }
    }
    let width = islands.iter().map(|island| island.0 + 1).max().unwrap();
    let height = islands.iter().map(|island| island.1 + 1).max().unwrap();
    clues[..height].iter().map(|row| row[..width].to_vec()).collect()
}

fn boards() -> impl Strategy<Value = Board> {
    let moves = prop::collection::vec((0..100usize, 0..4usize, 2..5usize, 1..3u8), 120);
    (6..12usize, moves).prop_map(|(side, moves)| grown(side, &moves)).prop_filter("too small", |board| {
        board.len() > 4 && board[0].len() > 4 && board.iter().flatten().filter(|&&clue| clue > 0).count() > 6
    })
}

fn brief(board: &Board) -> String {
    let cell = |&clue: &u8| if clue == 0 { '.' } else { char::from(b'0' + clue) };
    board.iter().map(|row| row.iter().map(cell).collect()).collect::<Vec<String>>().join("/")
}

#[derive(Clone, Debug)]
struct Habits {
    separator: &'static str,
    water: &'static str,
    title: &'static str,
    header: &'static str,
    /// A blank line follows every so many rows.
    group: Option<usize>,
    /// The islands are listed, counted from this.
    origin: Option<usize>,
}

fn habits() -> impl Strategy<Value = Habits> {
    use prop::option::weighted;
    use prop::sample::select;
    let separator = select(vec!["", " ", ",", ", ", ";", "\t"]);
    let water = select(vec![".", "0", "-", "_", "·", "*", ""]);
    let title = select(vec!["", "", "// week_7.puz\n", "Sunday no. 12\n", "# easy\n", "Facile\n\n"]);
    let header = select(vec!["", "", "", "W H\n", "H,W\n", "W\nH\n", "WxH\n\n"]);
    (separator, water, title, header, weighted(0.4, 1..5usize), weighted(0.2, 0..2usize)).prop_map(
        |(separator, water, title, header, group, origin)| Habits {
            separator,
            water,
            title,
            header,
            group,
            origin,
        },
    )
}

fn written(board: &Board, habits: &Habits) -> String {
    let is_spaced = habits.water.is_empty() && habits.separator.trim_matches(' ').is_empty();
    let header =
        habits.header.replace('W', &board[0].len().to_string()).replace('H', &board.len().to_string());
    let mut text = habits.title.to_owned() + &header;
    for (y, row) in board.iter().enumerate() {
        if let Some(origin) = habits.origin {
            let separator = if habits.separator.is_empty() { " " } else { habits.separator };
            for (x, &clue) in row.iter().enumerate().filter(|(_, clue)| **clue > 0) {
                text +=
                    &([x + origin, y + origin, clue.into()].map(|n| n.to_string()).join(separator) + "\n");
            }
            continue;
        }
        let water = if is_spaced { " " } else { habits.water };
        let cells: Vec<_> =
            row.iter().map(|&clue| if clue == 0 { water.into() } else { clue.to_string() }).collect();
        text += &(cells.join(if is_spaced { "" } else { habits.separator }) + "\n");
        if !is_spaced && habits.group.is_some_and(|group| (y + 1) % group == 0) {
            text += "\n";
        }
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_sound_puzzle_is_read_right(board in boards(), habits in habits()) {
        let text = written(&board, &habits);
        let read = entries(&text);
        // Where water is blank, nothing tells a line that groups rows from a row of water. Nor does
        // anything tell groups that each have a solution from puzzles.
        let has_solution = |entry: &Entry| Solver::new().solve(&entry.puzzle).verdict != Verdict::Unsolvable;
        let are_puzzles = read.len() > 1 && read.iter().all(|entry| entry.as_ref().is_ok_and(has_solution));
        let is_open = habits.group.is_some() && (habits.water.is_empty() || are_puzzles);
        let is_noted = matches!(&read[0], Ok(entry) if entry.notes.concat().contains("--blank-lines"));
        prop_assert!(told(read.clone()) == [brief(&board)] || is_open && is_noted, "{}gave {:?}", text, told(read));
    }

    #[test]
    fn a_slip_is_never_read_wrong_in_silence(mut board in boards(), habits in habits(), at in any::<prop::sample::Index>()) {
        let mut clues: Vec<_> = board.iter_mut().flatten().filter(|clue| **clue > 0).collect();
        let clue = clues.swap_remove(at.index(clues.len()));
        *clue = *clue % 8 + 1;
        let text = written(&board, &habits);
        let read = entries(&text);
        let names_a_flag = read.iter().flatten().any(|entry| entry.notes.concat().contains(" --"));
        let is_refused = matches!(read[..], [Err(_)]);
        prop_assert!(told(read.clone()) == [brief(&board)] || names_a_flag || is_refused, "{}gave {:?}", text, told(read));
    }

    #[test]
    fn sound_puzzles_one_after_another_stay_apart(boards in prop::collection::vec(boards(), 2..4), habits in habits()) {
        let habits = Habits { group: None, ..habits };
        let text = boards.iter().map(|board| written(board, &habits)).collect::<Vec<_>>().join("\n");
        let read = entries(&text);
        let names_a_flag = habits.water.is_empty() && read.iter().flatten().any(|entry| entry.notes.concat().contains(" --"));
        prop_assert!(told(read.clone()) == boards.iter().map(brief).collect::<Vec<_>>() || names_a_flag, "{}gave {:?}", text, told(read));
    }
}

#[test]
fn stray_bytes_matter_only_in_cells_and_ids() {
    for text in
        [&b"Br\xfccken\n1.1\n"[..], b"\x91\xe63\x96\xe2\n1.1\n", b"{\"by\": \"\xe9\", \"grid\": [\"1.1\"]}"]
    {
        assert_eq!(told(entries(text)), ["1.1"]);
    }
    for text in [
        &b"2\xb7\xb72\n\xb7\xb7\xb7\xb7\n"[..],
        b"{\"id\": \"\xe9\", \"grid\": [\"1.1\"]}",
        b"1\0.\x001\0\n\0",
    ] {
        assert!(error(text).message().contains("--encoding"), "{:#}", error(text));
    }
}

#[test]
fn an_encoding_can_be_named_but_a_byte_order_mark_wins() {
    let read = |bytes: &[u8], label: &str| told(Reader::new(bytes, "file").encoding(label.parse().unwrap()));
    assert_eq!(read(b"\x82\x50\x81\x45\x82\x50\n", "Shift_JIS"), ["1.1"]);
    assert_eq!(read(b"2\x96\x962\n\x96\x96\x96\x96\n", "latin1"), ["2..2/...."]);
    assert_eq!(read("\u{feff}1·1".as_bytes(), "shift_jis"), ["1.1"]);
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn tathams_copied_clues_are_read_where_they_solve() {
    let cross = |middle| format!("..4..\n.....\n4.{middle}.4\n.....\n..3..\n");
    assert_eq!(told(entries(cross('?'))), ["..4../...../4.f.4/...../..3.."]);
    assert!(entry(cross('?')).notes[0].contains("Tatham"));
    assert_eq!(told(entries("3.:.4\n.....\n..3..\n")), ["3.a.4/...../..3.."]);
    assert_eq!(told(entries("1.?.2\n")), ["1.?.2"]);
}

#[test]
fn a_puzzle_in_a_string_is_read_and_a_bad_one_is_named() {
    let xml = "<all>\n<a>\n2.2\n...\n2.2\n</a>\n<a>\n2.2\n.%.\n2.2\n</a>\n<made>4/18/2021</made></all>";
    assert_eq!(told(entries(xml)), ["2.2/.../2.2", "error 7"]);
    let json = r#"{"size": "4x2", "state": "{\"islands\": [{\"x\": 1, \"y\": 1, \"n\": 1}, {\"x\": 2, \"y\": 1, \"n\": 1}]}"}"#;
    assert_eq!(told(entries(json)), ["..../.11."]);
    assert_eq!(told(entries(r#"{"game": "3x1:1a1", "solution": "1-1/..."}"#)), ["1.1"]);
}
