//! The Hashi matchers, a file per family of techniques.

mod glance;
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
    &loops::LOOP,
    &loops::NO_LOOP,
    &options::OPTIONS_SEAL,
    &options::OPTIONS_STARVE,
    &options::OPTIONS_WALL,
    &parity::ODD_TOTAL,
    &parity::ODD_REGION,
    &parity::PARITY,
    &shortage::STARVED,
    &shortage::SHORTAGE,
    &shortage::CROSSING_SHORTAGE,
];

/// What the search runs after each choice. Between them they catch every split and every loop.
pub static GUARDS: &[&Matcher] = &[&loops::LOOP, &regions::CUT_OFF, &seal::SEAL, &regions::WAY_OUT];
