//! The Hashi matchers, a file per family of techniques.

mod dead_ends;
mod glance;
mod ledger;
mod loops;
mod options;
mod parity;
mod regions;
mod seal;
mod shortage;

use crate::engine::Matcher;

pub static ALL: &[&Matcher] = &[
    &seal::SEAL,
    &regions::CUT_OFF,
    &regions::WAY_OUT,
    &regions::WALL,
    &dead_ends::DEAD_END,
    &loops::LOOP,
    &loops::NO_LOOP,
    &options::OPTIONS_SEAL,
    &options::OPTIONS_STARVE,
    &options::OPTIONS_WALL,
    &options::OPTIONS_CLASH,
    &parity::ODD_TOTAL,
    &parity::ODD_REGION,
    &parity::PARITY,
    &shortage::STARVED,
    &shortage::SHORTAGE,
    &shortage::CROSSING_SHORTAGE,
    &shortage::SEALING_SHORTAGE,
];

/// What the search runs after each choice. The first two catch every loop and every split; the
/// others see a dead end coming.
pub static GUARDS: &[&Matcher] = &[&loops::LOOP, &regions::SEALED_OFF, &seal::SEAL, &parity::ODD_PART];
