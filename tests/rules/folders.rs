//! What a user's folder of rules can do.

use std::collections::BTreeMap;

use hashiwise::{Catalog, Grade, Method, Solver, Trace};

use crate::{all_steps, assert_sound_and_readable, explain, in_repository, load, uses};

const SQUARE: &str = "2.2/.../2.2";
const ONES: &str = "1.1/.../2.2";

fn with_rule(fields: &str) -> Catalog {
    load(&[("mine.yaml", format!("version: 1\n{fields}\n"))]).unwrap()
}

fn text_of<'a>(trace: &'a Trace, rule: &str) -> &'a str {
    &trace.steps.iter().find(|step| step.rule == rule).unwrap_or_else(|| panic!("no {rule}")).text
}

#[test]
fn rewording_changes_the_words_and_not_the_reasoning() {
    let trace = explain(&with_rule("id: two-two\nname: Twins\ntext: 'Never double {channel}.'"), SQUARE);
    assert_eq!((&*trace.steps[0].name, &*trace.steps[0].text), ("Twins", "Never double r1c1-r1c3."));
    assert_eq!(trace.compact(), explain(&Catalog::builtin(), SQUARE).compact());
}

#[test]
fn each_form_of_placeholder_does_what_the_manual_says() {
    for (template, expected) in [
        ("{size} {size#}", "2 two"),
        ("{ends} / {ends#}", "r1c1 and r1c3 / two"),
        ("{size?none|one|two|many} {size?none|some}", "Two some"),
        ("{size>1?few|many} {size>2?few|many}", "Many few"),
        ("{ends*<{at}>}; {ends/{number}}; {ends+{it}}", "<r1c1> and <r1c3>; 2 or 2; r1c1 r1c3"),
        ("{ends:the}. {@the-rest}", "The 2 at r1c1 and the 2 at r1c3. The other two islands"),
        ("{channel*{to} {from}}", "r1c3 r1c1"),
    ] {
        let trace = explain(&with_rule(&format!("id: two-two\ntext: '{template}'")), SQUARE);
        assert_eq!(trace.steps[0].text, expected);
    }
}

#[test]
fn the_short_wording_stands_in_for_a_long_text() {
    for (words, is_short) in [(62, false), (63, true)] {
        let catalog = with_rule(&format!("id: two-two\ntext: {}\nshort: Short.", "word ".repeat(words)));
        assert_eq!(explain(&catalog, SQUARE).steps[0].text == "Short.", is_short);
    }
}

#[test]
fn a_file_of_words_translates_numbers_lists_and_phrases() {
    let words =
        "version: 1\nnumbers: [keine, eine, zwei]\nand: und\nphrases:\n  the: 'die {number} auf {at}'\n";
    let rule = "version: 1\nid: two-two\ntext: '{ends:the} dürfen nicht {filled#} Brücken teilen.'\n";
    let trace = explain(&load(&[("words.yaml", words), ("zwei.yaml", rule)]).unwrap(), SQUARE);
    assert_eq!(trace.steps[0].text, "Die 2 auf r1c1 und die 2 auf r1c3 dürfen nicht zwei Brücken teilen.");
}

#[test]
fn level_and_cost_decide_the_order_and_the_grade() {
    let first =
        |trace: &Trace| trace.steps.iter().find(|step| step.rule != "little-left").unwrap().rule.clone();
    assert_eq!(first(&explain(&Catalog::builtin(), ONES)), "takes-the-rest");
    assert_eq!(first(&explain(&with_rule("id: one-one\nlevel: 1\ncost: 1"), ONES)), "one-one");
    assert_eq!(explain(&Catalog::builtin(), SQUARE).grade, Some(Grade::Medium));
    assert_eq!(explain(&with_rule("id: two-two\nlevel: 1"), SQUARE).grade, Some(Grade::Easy));
}

#[test]
fn a_disabled_case_falls_to_the_general_rule() {
    let trace = explain(&with_rule("id: two-two\nenabled: false"), SQUARE);
    assert!(!uses(&trace, "two-two") && uses(&trace, "sealed-group"));
    assert_sound_and_readable(&trace);
}

#[test]
fn a_disabled_technique_is_gone() {
    let master = "2.4..4/....../2..1.3/..3.1./....../3.4..1";
    assert_eq!(explain(&Catalog::builtin(), master).outcome.method, Method::WhatIf);
    assert_eq!(explain(&with_rule("id: what-if\nenabled: false"), master).outcome.method, Method::Search);
}

#[test]
fn an_added_rule_names_the_steps_that_fit_it_best() {
    let catalog = with_rule(
        "id: lonely-two\nname: Lonely 2\nlevel: 1\ncost: 1\nmatcher: count\n\
         when: {clue: 2, neighbours: 1, open: 1, slack: 0}\ntext: '{island:the} is alone, so {@move}.'",
    );
    let trace = explain(&catalog, "....2/...../1.2.3");
    assert_eq!(text_of(&trace, "lonely-two"), "The 2 at r1c5 is alone, so r1c5-r3c5 gets two bridges.");
    assert!(text_of(&trace, "only-neighbour").starts_with("The 1 at r3c1"));
    assert_sound_and_readable(&trace);
}

#[test]
fn files_load_as_windows_saves_them() {
    let text = "\u{feff}version: 1\r\nid: two-two\r\nname: >-\r\n  Zwei\r\n  Brücken\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let latin1: Vec<u8> = text.chars().skip(1).map(|symbol| symbol as u8).collect();
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(load(&[("RULE.YML", bytes)]).unwrap().get("two-two").unwrap().name(), "Zwei Brücken");
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("rule.yaml"), latin1).unwrap();
    assert!(Catalog::load(&folder).err().unwrap().message().contains("--encoding"));
    let named = Catalog::builtin().with_encoded_folder(&folder, "windows-1252".parse().unwrap()).unwrap();
    assert_eq!(named.get("two-two").unwrap().name(), "Zwei Brücken");
}

/// Users keep such folders, so the files in `stored/` are never edited.
#[test]
fn a_version_1_folder_still_loads_and_works() {
    let catalog = Catalog::load(in_repository("tests/rules/stored/version-1")).unwrap();
    let trace = explain(&catalog, "2.3/.../2.3");
    assert_eq!(
        text_of(&trace, "corner-three"),
        "Le 3 en r1c3 a deux voisins: un pont vers r1c1 et un pont vers r3c3."
    );
    assert!(!catalog.get("wide-shortage").unwrap().enabled());
    assert_eq!((catalog.get("wall").unwrap().level(), catalog.get("wall").unwrap().cost()), (4, 49));
    assert_eq!(
        text_of(&explain(&catalog, "stairs:2,1,5,3,5"), "stairs-stays-put"),
        "1→1 ne mène nulle part."
    );
    assert!(hashiwise::Solver::new().rules(catalog).demonstrate("corner-three").is_some());
}

/// Between them, these templates use nearly every fact and word that version 1 promises.
#[test]
fn the_templates_of_the_first_release_still_get_their_words() {
    let stored = std::fs::read_to_string(in_repository("tests/rules/stored/templates.yaml")).unwrap();
    let templates: BTreeMap<String, BTreeMap<String, String>> = serde_yaml::from_str(&stored).unwrap();
    let file = |(id, fields): (&String, &BTreeMap<String, String>)| {
        let mut file = serde_json::json!(fields);
        file["version"] = 1.into();
        file["id"] = id.as_str().into();
        (format!("{id}.yaml"), file.to_string())
    };
    let solver = Solver::new()
        .rules(Catalog::builtin().with_files(&Vec::from_iter(templates.iter().map(file))).unwrap());
    let mut said = String::new();
    for id in templates.keys() {
        let (trace, _) = solver.demonstrate(id).unwrap();
        assert_sound_and_readable(&trace);
        assert_eq!(solver.retell(&trace), trace);
        said += &format!("{id}: {}\n", all_steps(&trace).find(|step| step.rule == *id).unwrap().text);
    }
    crate::common::snapshots("templates").bind(|| insta::assert_snapshot!("first_release", said));
}

#[test]
fn text_without_spaces_is_wrapped_by_the_columns_that_it_takes() {
    let sentence = "二本の橋を架けると、二つの島が孤立します。".repeat(5);
    let trace = explain(&with_rule(&format!("id: two-two\ntext: {sentence}")), SQUARE);
    let text = hashiwise::render::text::trace(&trace, Default::default()).to_string();
    let lines: Vec<&str> = text.lines().filter(|line| line.contains(['橋', '島', '。'])).collect();
    let columns =
        |line: &&str| line.chars().map(|symbol| if symbol.is_ascii() { 1 } else { 2 }).sum::<usize>();
    assert!(lines.iter().map(columns).max().is_some_and(|most| (77..=80).contains(&most)), "{text}");
    assert!(lines.iter().all(|line| !line.trim_start().starts_with(['、', '。'])), "{text}");
    assert!(lines.iter().map(|line| line.trim()).collect::<String>().contains(&sentence), "{text}");
}

fn said_with(words: &str, text: &str) -> Result<String, hashiwise::Error> {
    let rule = format!("version: 1\nid: two-two\ntext: {text:?}\n");
    let catalog = hashiwise::Catalog::builtin()
        .with_files(&[("words.yaml", format!("version: 1\n{words}")), ("rule.yaml", rule)])?;
    Ok(explain(&catalog, "2.2/.../2.2").steps[0].text.clone())
}

#[test]
fn japanese_lists_get_no_spaces_and_an_abbreviation_starts_no_sentence() {
    assert_eq!(said_with("and: と", "{ends}は孤立する。").unwrap(), "r1c1とr1c3は孤立する。");
    assert_eq!(
        said_with("", "Gilt z. B. nur hier, z. B. {need#}. {need#}.").unwrap(),
        "Gilt z. B. nur hier, z. B. two. Two."
    );
}

#[test]
fn a_name_that_is_out_of_scope_is_refused_at_load() {
    assert!(said_with("", "{ends*{number}}").is_ok());
    assert!(said_with("", "The victim is at {at}.").unwrap_err().message().contains("unknown name `at`"));
}
