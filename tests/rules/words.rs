//! The wording files agree with the code and with each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use hashiwise::Catalog;

/// The endings of file names, which look like keys.
const EXTENSIONS: [&str; 11] =
    ["css", "html", "js", "json", "jsonl", "md", "rs", "svg", "txt", "wasm", "yaml"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The phrases with a dot in their keys. Those without serve only users' own templates.
fn phrases(language: &str) -> BTreeMap<String, String> {
    let mut phrases = BTreeMap::<String, String>::new();
    for path in files_in(&root().join("rules/words").join(language)) {
        let file: serde_yaml::Value = serde_yaml::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        let own: Option<BTreeMap<String, String>> = serde_yaml::from_value(file["phrases"].clone()).unwrap();
        phrases.extend(own.into_iter().flatten().filter(|(key, _)| key.contains('.')));
    }
    phrases
}

/// The string literals of each function of the Rust source, with its file. Tests and comments are left out.
fn literals_by_function() -> Vec<(PathBuf, BTreeSet<String>)> {
    let is_code =
        |path: &PathBuf| path.extension().is_some_and(|end| end == "rs") && !path.ends_with("tests.rs");
    let mut functions = Vec::new();
    for path in files_in(&root().join("src")).into_iter().filter(is_code) {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        let code: String = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        for function in code.split("fn ") {
            let is_name = |text: &&str| text.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
            functions.push((path.clone(), function.split('"').filter(is_name).map(str::to_owned).collect()));
        }
    }
    functions
}

/// The names of the values that a template shows or tests, and the keys of the phrases that it includes.
fn names_in(template: &str) -> BTreeSet<&str> {
    let after_braces = template.split('{').skip(1);
    let names =
        after_braces.map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric() && !"-_.@".contains(c)));
    names.filter_map(|mut parts| parts.next()).filter(|&name| name != "it").collect()
}

fn depth(template: &str) -> i32 {
    let changes = template.chars().map(|symbol| i32::from(symbol == '{') - i32::from(symbol == '}'));
    let depths = changes.scan(0, |depth, change| {
        *depth += change;
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

#[test]
fn every_key_that_the_code_names_is_an_english_phrase() {
    let english = phrases("en");
    let prefixes: BTreeSet<&str> = english.keys().filter_map(|key| key.split('.').next()).collect();
    let mut named = 0;
    for (path, literals) in literals_by_function() {
        for literal in literals {
            let Some((prefix, rest)) = literal.split_once('.') else { continue };
            let is_file = EXTENSIONS.contains(&literal.rsplit('.').next().unwrap());
            let is_field_of_a_rule = literal == "laws.max_bridges";
            if prefixes.contains(prefix)
                && !rest.is_empty()
                && !rest.ends_with('.')
                && !is_file
                && !is_field_of_a_rule
            {
                assert!(english.contains_key(&literal), "{} names {literal}", path.display());
                named += 1;
            }
        }
    }
    assert!(named > 200, "{named}");
}

#[test]
fn no_phrase_nests_deeper_than_two() {
    assert_eq!(depth("{a?{b?{c}}} {d}"), 3);
    for language in Catalog::builtin().languages() {
        for (key, template) in phrases(language) {
            assert!(depth(&template) <= 2, "{key} in {language}");
        }
    }
}

#[test]
fn every_language_has_every_phrase_and_no_other() {
    let english = phrases("en");
    let catalog = Catalog::builtin();
    for language in catalog.languages() {
        assert_eq!(catalog.in_language(language).unwrap().untranslated(), [""; 0], "{language}");
        let own = phrases(language);
        let is_included = |key: &str| own.values().any(|text| text.contains(&format!("@{key}}}")));
        for key in own.keys().filter(|key| !key.starts_with("rule.")) {
            assert!(english.contains_key(key) || is_included(key), "nothing says {key} in {language}");
        }
    }
}

/// A translation may use what the English phrase uses, and what the functions that name its key supply.
#[test]
fn a_translation_uses_only_names_that_the_code_supplies() {
    let english = phrases("en");
    let functions = literals_by_function();
    for language in Catalog::builtin().languages().into_iter().filter(|&language| language != "en") {
        let own = phrases(language);
        for (key, template) in own.iter().filter(|(key, _)| english.contains_key(*key)) {
            let mut supplied = names_in(&english[key]);
            let naming = functions.iter().filter(|(_, literals)| literals.contains(key));
            supplied.extend(naming.flat_map(|(_, literals)| literals).map(String::as_str));
            for name in names_in(template) {
                let is_phrase = name.strip_prefix('@').is_some_and(|included| own.contains_key(included));
                assert!(is_phrase || supplied.contains(name), "{key} in {language} uses {{{name}}}");
            }
        }
    }
}

#[test]
fn an_english_phrase_uses_only_names_that_its_part_of_the_code_supplies() {
    let functions = literals_by_function();
    for (key, template) in phrases("en") {
        let naming = functions.iter().filter(|(_, literals)| literals.contains(&key));
        let folders: Vec<&Path> = naming.filter_map(|(path, _)| path.parent()).collect();
        let nearby =
            functions.iter().filter(|(path, _)| folders.iter().any(|folder| path.starts_with(folder)));
        let supplied: BTreeSet<&str> =
            nearby.flat_map(|(_, literals)| literals).map(String::as_str).collect();
        // The phrases that no Rust names are filled in by a page's script.
        for name in
            names_in(&template).into_iter().filter(|name| !folders.is_empty() && !name.starts_with('@'))
        {
            assert!(supplied.contains(name), "{key} uses {{{name}}}");
        }
    }
}
