//! Holds the pictures of freshly told steps against their arguments.

use std::collections::BTreeSet;
use std::fs;

use hashiwise::render::svg::{self, Pictures};
use hashiwise::{Catalog, Puzzle, Solver, Step, Trace};
use roxmltree::Document;

use crate::numbered;
use crate::svg::Picture;

/// The harder example puzzles and a staircase, explained in the words of `catalog`.
fn told_examples(catalog: &Catalog) -> Vec<Trace> {
    let solver = Solver::new().rules(catalog.clone());
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/puzzles");
    let puzzles = ["hard", "expert", "master", "staircase"]
        .map(|name| fs::read_to_string(format!("{folder}/{name}.txt")).unwrap().parse::<Puzzle>().unwrap());
    puzzles.iter().map(|puzzle| solver.explain(puzzle)).collect()
}

/// A template with the letters of its words changed, and its braces as they were.
fn scrambled(template: &str) -> String {
    let mut is_in_name = false;
    let scramble = |symbol: char| {
        is_in_name =
            symbol == '{' || (is_in_name && (symbol.is_ascii_alphanumeric() || "-_.@".contains(symbol)));
        match symbol {
            'a'..='z' if !is_in_name => format!("{}q", char::from(b'a' + (symbol as u8 - b'a' + 13) % 26)),
            _ => symbol.to_string(),
        }
    };
    template.chars().map(scramble).collect()
}

/// The built-in rules, with every phrase of the English wording files scrambled.
fn scrambled_catalog() -> Catalog {
    let mut files = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/rules/words/en")).unwrap() {
        let path = entry.unwrap().path();
        let mut file: serde_yaml::Value = serde_yaml::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
        let Some(phrases) = file["phrases"].as_mapping_mut() else { continue };
        for phrase in phrases.values_mut() {
            *phrase = scrambled(phrase.as_str().unwrap()).into();
        }
        files.push((
            path.file_name().unwrap().to_string_lossy().into_owned(),
            serde_yaml::to_string(&file).unwrap(),
        ));
    }
    Catalog::builtin().with_files(&files).unwrap()
}

/// Every element of the panels with its attributes, and with its text unless that is a word.
fn marks(drawn: &str) -> Vec<String> {
    let document = Document::parse(drawn).unwrap();
    let panels = document.root_element().descendants().skip(1).filter(|node| node.has_tag_name("svg"));
    let elements = panels.flat_map(|panel| panel.descendants()).filter(|node| node.is_element());
    let mark = |node: roxmltree::Node| match node.text() {
        Some(text) if text.contains(char::is_lowercase) => {
            format!("{:?}", ["x", "y"].map(|key| node.attribute(key)))
        }
        text => format!("{:?} {text:?}", node.attributes().map(|it| it.value()).collect::<Vec<_>>()),
    };
    elements.map(mark).collect()
}

fn hard_steps(trace: &Trace) -> impl Iterator<Item = (usize, &Step)> {
    numbered(trace).filter(|(_, step)| step.level >= 3 && step.islands.is_some())
}

#[test]
fn with_every_word_scrambled_each_picture_keeps_its_marks() {
    let catalog = scrambled_catalog();
    let pictures = Pictures::new(catalog.words());
    let mut supposed = 0;
    for (plain, garbled) in told_examples(&Catalog::builtin()).iter().zip(&told_examples(&catalog)) {
        for ((number, step), (_, other)) in numbered(plain).zip(numbered(garbled)) {
            assert_ne!(step.text, other.text);
            let links = (1..step.chain.len()).map(|link| format!("{number}.{link}"));
            let links: Vec<String> = links.filter(|label| svg::step(plain, label).is_ok()).collect();
            for label in links.into_iter().chain([number.to_string()]) {
                let drawn = svg::step(plain, &label).unwrap();
                assert_eq!(marks(&drawn), marks(&pictures.step(garbled, &label).unwrap()), "{}", step.text);
                supposed += Picture::of(&drawn).count("supposed");
            }
        }
    }
    assert!(supposed > 20, "{supposed}");
}

#[test]
fn a_hard_step_shows_its_letters_and_keeps_the_move_apart_from_what_is_supposed() {
    let mut seen = 0;
    for trace in told_examples(&Catalog::builtin()) {
        for (number, step) in hard_steps(&trace) {
            let drawn = svg::step(&trace, number).unwrap();
            let picture = Picture::of(&drawn);
            let letters = step.lettered().into_iter().zip('A'..);
            let expected: BTreeSet<_> =
                letters.map(|(island, letter)| format!("{island} {letter}")).collect();
            assert_eq!(picture.beside_islands("letter-text").into_iter().collect::<BTreeSet<_>>(), expected);
            let panels = picture.panels();
            let (last, reasons) = panels.split_last().unwrap();
            assert!(
                !reasons.is_empty() && reasons.iter().all(|panel| !panel.contains(" new ")),
                "{}",
                step.text
            );
            assert!(last.contains(" new ") && !last.contains("supposed"), "{}", step.text);
            seen += 1;
        }
    }
    assert!(seen >= 5);
}

#[test]
fn a_bare_picture_has_no_caption_key_or_colour() {
    let trace = told_examples(&Catalog::builtin()).swap_remove(2);
    let (number, _) = hard_steps(&trace).next().unwrap();
    let bare = Pictures::default().bare(true).step(&trace, number).unwrap();
    assert_eq!(marks(&bare), marks(&svg::step(&trace, number).unwrap()));
    assert!(!bare.contains("class=\"key\"") && !bare.contains("class=\"caption\""));
    let colours: Vec<&str> = bare.split(": #").skip(1).map(|rest| &rest[..6]).collect();
    assert!(colours.len() > 20 && colours.iter().all(|colour| colour[..2].repeat(3) == *colour));
}
