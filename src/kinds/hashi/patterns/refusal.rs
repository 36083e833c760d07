//! Whether a pattern may load, and if not, why.

use super::pattern::{Bound, Pattern};
use super::proof::{Case, MOST_CASES, Proof, prove};
use crate::data::error::Error;
use crate::data::puzzle::Variant;

/// A pattern must not fail under the laws that it is meant for. If no board can have it under those,
/// it must hold under some others.
pub fn check(pattern: &Pattern) -> Result<(), Error> {
    let meant = pattern.nearest_laws(Variant::default());
    let others = every_variant().filter(|&laws| laws != meant && pattern.nearest_laws(laws) == laws);
    let mut refusal = None;
    for laws in [meant].into_iter().chain(others) {
        let why = match prove(pattern, laws) {
            Proof::Holds => return Ok(()),
            Proof::Impossible => continue,
            Proof::TooLarge => format!(
                "too large to prove: it is past the limit of {MOST_CASES} cases; leave out channels, or give \
                 more islands a `need`"
            ),
            Proof::Fails { case, claim } => counter_example(pattern, laws, &case, claim),
        };
        refusal.get_or_insert(why);
        if laws == meant {
            break;
        }
    }
    let never = "its islands cannot all be completed, so no puzzle with a solution has it";
    Err(Error::in_field("pattern", refusal.as_deref().unwrap_or(never)))
}

fn every_variant() -> impl Iterator<Item = Variant> {
    let switches = [(true, true), (false, true), (true, false), (false, false)];
    let variants =
        |(loops, connected)| (1..=4).map(move |max_bridges| Variant { max_bridges, loops, connected });
    switches.into_iter().flat_map(variants)
}

fn counter_example(pattern: &Pattern, laws: Variant, case: &Case, claim: usize) -> String {
    let claim = &pattern.claims[claim];
    let name = |&island: &usize| pattern.islands[island].name.as_str();
    let broken = match &claim.bound {
        Bound::AtLeast(least) => format!("need not get {least} more"),
        Bound::AtMost(0) => "can get a further bridge".to_owned(),
        Bound::AtMost(most) => format!("can get over {most} more"),
        Bound::NotFinishing(ends) => {
            format!("can finish {}", Vec::from_iter(ends.iter().map(name)).join(" and "))
        }
    };
    let counts = case.further.iter().enumerate();
    let counts =
        Vec::from_iter(counts.map(|(link, further)| format!("{further} on {}", pattern.link_name(link))));
    let mut text = format!(
        "unsound {}: {} {broken}. Counter-example, in further bridges: {}",
        describe(laws),
        pattern.link_name(claim.link),
        counts.join(", ")
    );
    for (index, island) in pattern.islands.iter().enumerate() {
        let elsewhere = case.elsewhere(pattern, laws, index, claim.finished());
        let way_out = i32::from(laws.connected && island.is_door && *elsewhere.end() > 0);
        let count = way_out.max(*elsewhere.start());
        if count > 0 {
            text += &format!("; {} gets {count} from outside the pattern", island.name);
        }
    }
    text
}

fn describe(laws: Variant) -> String {
    if laws == Variant::default() {
        return "under the standard laws".to_owned();
    }
    let Variant { max_bridges, loops, connected } = laws;
    format!("with max_bridges {max_bridges}, loops {loops} and connected {connected}")
}
