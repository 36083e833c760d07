//! Web pages. Each function returns one whole page that loads nothing from the network.

mod booklet;
mod booklet_hints;
mod booklet_sheets;
mod channels;
mod course;
mod explanation;
mod histogram;
pub(crate) mod page;
mod report;
mod report_charts;
mod report_row;

pub use booklet::Booklet;
pub use course::course;
pub use explanation::{explanation, explanation_in_time, explanation_of_batch};
pub use report::Report;
pub use report_row::ReportRow;
