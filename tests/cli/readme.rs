//! The README's first screen is what the command really prints.

use std::path::Path;

use crate::hashiwise;

const PROMPT: &str = "$ cargo run --release -- ";

#[test]
fn the_first_screen_shows_real_output() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let readme = std::fs::read_to_string(root.join("README.md")).unwrap();
    let (before, rest) = readme.split_once(PROMPT).unwrap();
    let (arguments, rest) = rest.split_once('\n').unwrap();
    let (shown, after) = rest.split_once("```").unwrap();
    let output = hashiwise(&Vec::from_iter(arguments.split(' '))).current_dir(root).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(root.join("README.md"), format!("{before}{PROMPT}{arguments}\n{printed}```{after}"))
            .unwrap();
    } else {
        assert_eq!(shown, printed, "run `UPDATE_DOCS=1 cargo test`");
    }
    assert!(output.status.success());
}

#[test]
fn the_bundled_puzzles_have_the_grades_of_their_names() {
    for grade in ["easy", "medium", "hard", "expert", "master"] {
        let path = format!("{}/examples/puzzles/{grade}.txt", env!("CARGO_MANIFEST_DIR"));
        let rating = crate::run(&["report", &path, "--format", "jsonl"]).out;
        assert!(rating.contains(&format!(r#""grade":"{grade}""#)), "{rating}");
    }
}
