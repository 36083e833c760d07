//! What every format needs to know of a list of steps, worked out from the steps alone. They may
//! come from any file, so what is not of the puzzle is passed over.

pub(super) mod entries;
pub(super) mod frames;
pub(super) mod knowledge;
pub(super) mod pieces;
pub(super) mod places;
