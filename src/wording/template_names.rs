//! The names that the templates of users' rule files may use.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::sync::LazyLock;

use serde::Deserialize;

/// Names on offer. Each has the names that its own items offer.
#[derive(Clone, Debug, Default)]
pub struct Names(pub Vec<(String, Names)>);

/// What a pattern's templates call its places, in the order of the pattern's statement.
pub struct PatternNames {
    pub islands: Vec<String>,
    pub channels: Vec<String>,
    pub regions: Vec<Option<String>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Listed {
    Name(String),
    All(Vec<Listed>),
    WithItems(BTreeMap<String, Listed>),
}

impl Listed {
    fn names(&self) -> Names {
        Names(match self {
            Self::Name(name) => vec![(name.clone(), Names::default())],
            Self::All(all) => all.iter().flat_map(|listed| listed.names().0).collect(),
            Self::WithItems(lists) => {
                lists.iter().map(|(name, items)| (name.clone(), items.names())).collect()
            }
        })
    }
}

fn listed_under(key: &str) -> Names {
    static TABLE: LazyLock<BTreeMap<String, Listed>> = LazyLock::new(|| {
        crate::data::yaml::read(include_str!("template_names.yaml"), PhantomData)
            .expect("the tests load the table")
    });
    TABLE.get(key).map(Listed::names).unwrap_or_default()
}

impl Names {
    /// Those for a rule with this matcher, or for an `assumption`.
    pub fn of(matcher: &str, facts: &[&str]) -> Self {
        let facts = facts.iter().map(|&fact| (fact.to_owned(), Self::default()));
        Self(listed_under(matcher).0.into_iter().chain(facts).chain(listed_under("common").0).collect())
    }

    pub fn of_pattern(pattern: &PatternNames) -> Self {
        let mut names = listed_under("common");
        let named = |key| move |name: &String| (name.clone(), listed_under(key));
        names.0.extend(pattern.islands.iter().map(named("node")));
        names.0.extend(pattern.channels.iter().map(named("channel")));
        names.0.extend(pattern.regions.iter().flatten().map(named("region")));
        names
    }
}

/// Whether every template has a word of this name, so that a pattern cannot give it to an island.
pub fn is_common_word(name: &str) -> bool {
    const COMMON: [&str; 10] =
        ["it", "moves", "outcomes", "channel", "places", "count", "below", "had", "moved", "still_open"];
    COMMON.contains(&name)
}
