//! The spread of scores as stacked bars. Across is in percent of the chart, down in pixels.

use std::collections::BTreeMap;

use crate::catalog::Words;
use crate::data::trace::{Grade, Rating};
use crate::render::svg::geometry::tenths;

pub(super) const BASELINE: f64 = 178.0;
const TALLEST: f64 = 160.0;
const MOST_BINS: f64 = 24.0;

#[derive(Default)]
pub(super) struct Histogram {
    pub summary: String,
    /// Of every block.
    pub width: f64,
    pub blocks: Vec<Block>,
    /// The top of each bar, and its count.
    pub totals: Vec<(f64, f64, usize)>,
    /// Places on the axis, and their scores.
    pub ticks: Vec<(f64, f64)>,
}

/// The puzzles of one grade within one bar.
pub(super) struct Block {
    pub level: u8,
    pub x: f64,
    pub y: f64,
    pub height: f64,
    pub title: String,
}

impl Histogram {
    /// Only a puzzle with a grade counts: the score of one that logic does not finish means little.
    pub fn new<'a>(ratings: impl Iterator<Item = &'a Rating>, words: Words) -> Self {
        let graded = ratings.filter_map(|rating| Some((rating.score.clamp(0.0, 1e9), rating.grade?)));
        let mut scores: Vec<(f64, Grade)> = graded.filter(|(score, _)| !score.is_nan()).collect();
        scores.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (Some(&(lowest, _)), Some(&(highest, _))) = (scores.first(), scores.last()) else {
            return Self { summary: words.say("report.scores.none", &[]), ..Self::default() };
        };
        let median = (scores[(scores.len() - 1) / 2].0 + scores[scores.len() / 2].0) / 2.0;
        let summary = words.say(
            "report.scores.range",
            &[
                ("count", scores.len().into()),
                ("lowest", format!("{lowest:.1}").into()),
                ("highest", format!("{highest:.1}").into()),
                ("median", format!("{median:.1}").into()),
            ],
        );

        // In tenths, so that the edges of the bins are exact.
        let step = round_step((highest - lowest) * 10.0 / MOST_BINS);
        let bin = |score: f64| (score * 10.0 + 1e-6) as u64 / step;
        let edge = |bin: u64| (bin * step) as f64 / 10.0;
        let mut bins = BTreeMap::<u64, BTreeMap<Grade, usize>>::new();
        for &(score, grade) in &scores {
            *bins.entry(bin(score)).or_default().entry(grade).or_default() += 1;
        }
        let first = bin(lowest);
        let last = (bin(highest) + 1).max(first + 5);
        let width = 96.0 / (last - first) as f64;
        let x = |bin: u64| 2.0 + (bin - first) as f64 * width;
        let unit =
            TALLEST / bins.values().map(|grades| grades.values().sum()).max().unwrap_or(1_usize) as f64;

        let mut histogram = Self { summary, width: tenths(width), ..Self::default() };
        for (&bin, grades) in &bins {
            let mut top = BASELINE;
            for (&grade, &puzzles) in grades {
                let height = puzzles as f64 * unit;
                top -= height;
                let title = words.term(
                    "report.scores.block",
                    &[
                        ("from", edge(bin).to_string().into()),
                        ("to", edge(bin + 1).to_string().into()),
                        ("count", puzzles.into()),
                        ("grade", grade.into()),
                    ],
                );
                histogram.blocks.push(Block {
                    level: grade.level(),
                    x: tenths(x(bin)),
                    y: tenths(top),
                    height: tenths(height),
                    title,
                });
            }
            histogram.totals.push((tenths(x(bin) + width / 2.0), top.round(), grades.values().sum()));
        }
        let labelled = (first..=last).filter(|bin| bin % round_step((last - first) as f64 / 8.0) == 0);
        histogram.ticks = labelled.map(|bin| (tenths(x(bin)), edge(bin))).collect();
        histogram
    }
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is at least `rough`.
fn round_step(rough: f64) -> u64 {
    let steps = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    steps.into_iter().find(|&step| step as f64 >= rough).unwrap_or(u64::MAX)
}
