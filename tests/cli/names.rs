//! A puzzle's name stays text wherever it is written.

use crate::*;

#[test]
fn no_control_code_reaches_a_terminal() {
    let name = "a\x1b[2J\u{9b}b\u{7}\u{202e}\rc";
    let input = record(name, UNSOLVABLE) + &record(name, "5.2/.../3..") + &record(name, "1%1");
    let commands: [&[&str]; 7] = [
        &["report", "-f", "html"],
        &["solve"],
        &["solve", "-f", "codingame"],
        &["explain"],
        &["explain", "-f", "markdown"],
        &["report", "--require", "rules"],
        &["report", "-f", "csv"],
    ];
    for command in commands {
        let ran = run_with(&[command, &["-"]].concat(), &input);
        let shown = ran.out + &ran.err;
        assert!(shown.contains("[2J"), "{command:?}");
        assert!(!shown.contains(['\x1b', '\u{9b}', '\u{7}', '\u{202e}', '\r']), "{command:?}");
    }
}

#[test]
fn no_control_code_reaches_a_page_or_a_finding() {
    let input = record("a\x1b[2J\u{9b}b\u{202e}\u{2066}c", RING);
    let trace = run_with(&["explain", "-", "-f", "json"], &input).out;
    for shown in
        [run_with(&["explain", "-", "-f", "html"], &input).out, run_with(&["verify", "-"], &trace).out]
    {
        assert!(shown.contains("[2J") && !shown.contains(['\x1b', '\u{9b}', '\u{202e}', '\u{2066}']));
    }
}

#[test]
fn csv_holds_no_formula() {
    let names = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "a,\"b\""];
    let table = run_with(&["report", "-", "-f", "csv"], &names.map(|name| record(name, RING)).concat()).out;
    let rows = csv::Reader::from_reader(table.as_bytes()).into_records();
    let ids: Vec<_> = rows.map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(ids, ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "' =1", "' =1", "a,\"b\""]);
}

#[test]
fn markdown_holds_no_markup() {
    let name = "<b>*x*</b> [a](http://b) `c` &amp; _d_\n# e";
    let page = run_with(&["explain", "-", "-f", "markdown"], &record(name, "1.1")).out;
    let title =
        r"# Puzzle &lt;b&gt;\*x\*&lt;/b&gt; \[a\]\(http\://b) \`c\` &amp;amp; \_d\_ \# e (3 by 1, 2 islands)";
    assert_eq!(page.lines().next(), Some(title));
}
