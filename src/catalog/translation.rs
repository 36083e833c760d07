//! The rules' own words in another language, which has them as the phrases `rule.ID.name`,
//! `rule.ID.description`, `rule.ID.example` and `rule.ID.near-miss`.

use super::rule::Rule;
use super::rule_file::RuleFile;
use crate::wording::{ENGLISH, Phrasebook, Words};

/// The fields of a rule that are for people, each with the key of its phrase.
fn fields(file: &mut RuleFile) -> Vec<(String, &mut String)> {
    let fields = [
        ("name", file.name.as_mut()),
        ("description", file.description.as_mut()),
        ("example", file.example.as_mut().map(|example| &mut example.note)),
        ("near-miss", file.near_miss.as_mut().map(|example| &mut example.note)),
    ];
    let id = &file.id;
    fields.into_iter().filter_map(|(field, text)| Some((format!("rule.{id}.{field}"), text?))).collect()
}

fn english(rule: &Rule) -> Vec<(String, String)> {
    fields(&mut rule.file.clone()).into_iter().map(|(key, text)| (key, text.clone())).collect()
}

/// `rule` in the language of `words`. Where a user has reworded a built-in rule, their words stay.
pub fn translated(rule: &Rule, built_in: &[Rule], words: Words) -> Rule {
    let original = built_in.iter().find(|original| original.id() == rule.id()).map(english);
    let mut rule = rule.clone();
    for (key, text) in fields(&mut rule.file) {
        let is_reworded = original.iter().flatten().any(|(own, english)| *own == key && english != text);
        if let Some(translation) = words.0.text(&key).filter(|_| !is_reworded) {
            translation.clone_into(text);
        }
    }
    rule
}

/// Whether `key` names a field of one of the `rules`.
pub fn is_about(key: &str, rules: &[Rule]) -> bool {
    key.starts_with("rule.") && rules.iter().flat_map(english).any(|(own, _)| own == key)
}

/// The keys that the language of `words` lacks. Those without a dot serve only users' own templates.
pub fn missing(words: Words, built_in: &[Rule]) -> Vec<String> {
    if words.language() == ENGLISH {
        return Vec::new();
    }
    let phrases = Phrasebook::english_keys().filter(|key| key.contains('.')).map(str::to_owned);
    let of_rules = built_in.iter().flat_map(english).map(|(key, _)| key);
    phrases.chain(of_rules).filter(|key| !words.0.has_own(key)).collect()
}
