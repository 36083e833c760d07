//! What to say of a name that is nearly right.

use hashiwise::Catalog;

/// A refusal of `id` that suggests the nearest rules and families.
pub fn no_such_rule(catalog: &Catalog, id: &str) -> String {
    let wanted = id.to_lowercase().replace([' ', '_'], "-");
    let likeness = |known: &str| {
        let is_part = wanted.len() > 2 && known.contains(&wanted);
        strsim::normalized_damerau_levenshtein(&wanted, known) + if is_part { 0.6 } else { 0.0 }
    };
    let mut near: Vec<(f64, &str)> = Vec::new();
    for rule in catalog.rules() {
        near.push((
            likeness(rule.id()).max(likeness(&rule.name().to_lowercase().replace(' ', "-"))),
            rule.id(),
        ));
    }
    near.retain(|&(score, _)| score >= 0.6);
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let near: Vec<&str> = near.iter().take(4).map(|&(_, id)| id).collect();
    let family =
        catalog.rules().map(|rule| rule.family()).find(|&family| family != id && likeness(family) >= 0.7);
    match (family, near.is_empty()) {
        (Some(family), _) => format!("there is no rule {id:?}; did you mean the family {family}?"),
        (None, true) => format!("there is no rule {id:?}; `hashiwise rules` lists them"),
        (None, false) => format!("there is no rule {id:?}; did you mean {}?", near.join(" or ")),
    }
}
