//! The form of a `pattern` in a rule file.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A few islands and undecided channels, and what follows wherever they are found.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PatternFile {
    /// Distinct islands, by the names that the other fields and the templates use.
    pub islands: BTreeMap<String, PatternIsland>,
    /// Undecided channels, such as `a-b`.
    pub channels: Vec<String>,
    /// Pairs of those channels that cross.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub crossing: Vec<[String; 2]>,
    /// The further bridges that some of those channels have room for.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub room: BTreeMap<String, Amount>,
    /// Parts of the board with no ways out but the pattern's channels and those of their doors.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub regions: BTreeMap<String, PatternRegion>,
    /// The only laws that it is meant for. By default it must hold under the standard ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub laws: Option<PatternLaws>,
    /// What follows, per channel.
    pub concludes: BTreeMap<String, PatternConclusion>,
}

/// What an island of a pattern must be like.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PatternIsland {
    /// Its number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<Amount>,
    /// The bridges that it still lacks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub need: Option<Amount>,
    /// Its undecided channels, those of the pattern included.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub open: Option<Amount>,
}

/// A number or a range.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields, expecting = "expected a small number, or `min` and `max`")]
pub enum Amount {
    /// It is this number.
    Is(u8),
    /// It lies in this range, ends included.
    Within {
        /// The least that it may be.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        min: Option<u8>,
        /// The most that it may be.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        max: Option<u8>,
    },
}

/// Some islands of a pattern, with all that lies behind them.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PatternRegion {
    /// Islands whose channels may lead out of the region, unless they hold a bridge already.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doors: Vec<String>,
    /// Islands that only the pattern's channels may lead out from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub inside: Vec<String>,
}

/// The laws that a pattern is meant for.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PatternLaws {
    /// The most bridges between two islands, from 1 to 4.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_bridges: Option<u8>,
    /// Whether bridges may form a loop.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loops: Option<bool>,
    /// Whether all islands must form one group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub connected: Option<bool>,
}

/// What follows for one channel.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PatternConclusion {
    /// It gets at least this many further bridges.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub more: Option<u8>,
    /// It gets at most this many further bridges.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_most: Option<u8>,
    /// It does not get all that this end of it lacks, or all that both ends lack.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub not_finishing: Vec<String>,
}
