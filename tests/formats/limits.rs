//! What is too large is refused, and what is within the limits is read.

use std::io::{self, Read};

use hashiwise::Reader;

use crate::{entry, error, told};

#[test]
fn sizes_past_the_limit_are_refused_from_the_header() {
    for size in ["4001", "2000000000", "99999999999999999999999"] {
        for text in [
            format!("{size}x{size}m2:1a1"),
            format!("https://puzz.link/p?hashi/{size}/{size}/1g1"),
            format!("{size}\n{size}\n1.1\n"),
            format!("{size} {size}\n1.1\n"),
            format!("{size} {size} 2\n1 0 1\n"),
            format!("pzprv3\nhashikake\n{size}\n{size}\n"),
            format!("# {size}:{size} (xy)\n0,0,1\n"),
            format!("begin\nsize {size}\nproblem\n1 - 1\nend\n"),
        ] {
            assert!(error(&text).message().contains("past the size limit"), "{text}");
        }
    }
}

#[test]
fn the_limit_on_cells_holds_in_any_shape() {
    for size in ["4000/4000", "16000000/1", "1/16000000"] {
        assert_eq!(
            entry(format!("https://puzz.link/p?hashi/{size}/11")).puzzle.hashi().unwrap().islands().len(),
            2
        );
    }
    assert!(error("https://puzz.link/p?hashi/1/16000001/11").message().contains("16000000 cells"));
}

#[test]
fn a_million_islands_are_the_most() {
    let id = |islands| format!("{islands}x1:{}", "2".repeat(islands));
    assert_eq!(entry(id(1_000_000)).puzzle.hashi().unwrap().islands().len(), 1_000_000);
    assert!(error(id(1_000_001)).message().contains("1000000 islands"));
}

#[test]
fn deep_nesting_is_refused() {
    let (open, close) = ("[".repeat(200_000), "]".repeat(200_000));
    for text in [
        open.clone(),
        format!("{open}{close}"),
        format!("{{\"grid\": [\"1.1\"], \"spare\": {open}{close}}}"),
        format!("grid: {open}{close}"),
        format!("note: it's \"odd\ngrid: {}", "[\"]\", ".repeat(1000)),
        format!("grid:\n{}1", "- ".repeat(1000)),
        format!("grid: {}", "{a: ".repeat(1000)),
    ] {
        assert!(error(&text).message().contains("nest deeper"), "{}", &text[..40]);
    }
    let named = format!("id: \"{}\"\ngrid: [1.1]", &open[..100]);
    assert_eq!(entry(named).puzzle.id.as_deref(), Some(&open[..100]));
}

#[test]
fn an_alias_bomb_is_refused() {
    let level = |level: u32| format!("a{}: &a{0} [{}]\n", level + 1, format!("*a{level}, ").repeat(9));
    let bomb = format!("a0: &a0 [1.1]\n{}grid: *a9\n", (0..9).map(level).collect::<String>());
    assert!(error(bomb).message().contains("aliases"));
}

#[test]
fn an_endless_batch_streams() {
    struct Endless;
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            br#"{"grid": ["1.1"]},"#.as_slice().read(buffer)
        }
    }
    assert_eq!(told(Reader::new("[  ".as_bytes().chain(Endless), "pipe").take(3)), ["1.1"; 3]);
}
