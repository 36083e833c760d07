//! What a matcher is: code that looks at one site and reports what follows there.
//! Rule files only name, rank and word its findings, so they cannot make the engine unsound.

use std::panic::RefUnwindSafe;

use super::facts::Facts;
use super::finding::{FindingList, Findings};
use super::sites::{Site, Sites, Worklist};
use crate::data::puzzle::Variant;
use crate::logic::model::{
    Change, Channel, Cuts, Flood, GroupCuts, IndexSet, Network, NodeSums, ShortageFinder, State,
};

/// A kind of deduction. Only `name` and `find` are required. `applies` keeps it sound under every
/// variant, `wake` lets it work in what-ifs, and the rest makes it faster.
pub trait Matcher: Send + Sync + RefUnwindSafe + 'static {
    /// What it looks at: a `Node`, a `Channel` or the `WholeBoard`.
    type Site: Site;
    /// The numbers that it reports, for a rule's `when`.
    type Facts: Facts;

    /// What it promises, so that the engine can run it less often. The default promises nothing.
    const PROMISES: Promises = Promises::NONE;

    /// Its name in rule files.
    fn name(&self) -> &str;

    /// Reports all that follows at `site`. That must depend on the position alone.
    fn find(&self, context: &mut Context, site: Self::Site, findings: &mut FindingsOf<Self>);

    /// Whether it is sound, and of any use, under these laws.
    fn applies(&self, _laws: Variant) -> bool {
        true
    }

    /// Lists every site where it may find something. `_open` are the undecided Channels.
    fn survey(&self, context: &mut Context, _open: &[Channel], sites: &mut Sites<Self::Site>) {
        sites.add_all((0..Self::Site::count(&context.state.network)).map(Self::Site::from_index));
    }

    /// Lists the sites where one change is likely to bring a finding. In a what-if's chain, it
    /// looks only at these.
    fn wake(&self, _context: &mut Context, _change: Change, _sites: &mut Sites<Self::Site>) {}
}

/// Where a matcher puts what it finds.
pub type FindingsOf<'a, M> = Findings<'a, <M as Matcher>::Facts>;

/// What a matcher promises about itself.
#[derive(Clone, Copy)]
pub struct Promises {
    /// No further step can put a conclusion out of the rules' reach. Its findings are then applied
    /// as they are met; otherwise they wait for a round, so that order cannot matter.
    pub is_monotone: bool,
    /// `wake` misses nothing, so that one survey at the start is enough.
    pub wakes_exactly: bool,
    /// All that it finds is found by the fast counting loop, which may stand in for it.
    pub is_counting: bool,
}

impl Promises {
    pub const NONE: Self = Self { is_monotone: false, wakes_exactly: false, is_counting: false };
    pub const MONOTONE: Self = Self { is_monotone: true, ..Self::NONE };
    pub const MONOTONE_AND_EXACT: Self = Self { wakes_exactly: true, ..Self::MONOTONE };
    pub const COUNTING: Self = Self { is_counting: true, ..Self::MONOTONE_AND_EXACT };
}

/// Work space that matchers share, allocated on first use.
#[derive(Clone, Default)]
pub struct Scratch {
    pub flood: Flood,
    pub cuts: Cuts,
    pub group_cuts: GroupCuts,
    pub sums: NodeSums,
    pub shortages: ShortageFinder,
    /// Empty when a matcher starts to read new changes; otherwise anyone's to reset.
    pub seen: IndexSet,
}

/// The largest findings that any rule accepts, so that a matcher can stop looking in time. They
/// come from the rules' conditions on the facts named `clues` and `size`.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub clues: usize,
    pub size: usize,
}

/// All that a matcher may look at.
pub struct Context<'a> {
    pub state: &'a State,
    pub scratch: &'a mut Scratch,
    pub limits: Limits,
    /// Whether the position lies under a supposition.
    pub is_in_chain: bool,
}

/// Any [`Matcher`] with its types erased, so that one list can hold them all. Nobody implements it.
pub trait AnyMatcher: Send + Sync + RefUnwindSafe {
    fn id(&self) -> &str;
    fn fact_names(&self) -> &'static [&'static str];
    fn runs_under(&self, laws: Variant) -> bool;
    fn promises(&self) -> Promises;
    fn site_count(&self, network: &Network) -> usize;
    fn find_at(&self, context: &mut Context, site: usize, findings: &mut FindingList);
    fn list_all(&self, context: &mut Context, open: &[Channel], sites: &mut Worklist);
    fn list_woken(&self, context: &mut Context, changes: &[Change], sites: &mut Worklist);
}

impl<M: Matcher> AnyMatcher for M {
    fn id(&self) -> &str {
        self.name()
    }

    fn fact_names(&self) -> &'static [&'static str] {
        M::Facts::NAMES
    }

    fn runs_under(&self, laws: Variant) -> bool {
        self.applies(laws)
    }

    fn promises(&self) -> Promises {
        M::PROMISES
    }

    fn site_count(&self, network: &Network) -> usize {
        M::Site::count(network)
    }

    fn find_at(&self, context: &mut Context, site: usize, findings: &mut FindingList) {
        self.find(context, M::Site::from_index(site), &mut Findings::new(findings));
    }

    fn list_all(&self, context: &mut Context, open: &[Channel], sites: &mut Worklist) {
        let mut sites = Sites::new(sites, &context.state.network);
        self.survey(context, open, &mut sites);
    }

    fn list_woken(&self, context: &mut Context, changes: &[Change], sites: &mut Worklist) {
        let mut sites = Sites::new(sites, &context.state.network);
        context.scratch.seen.reset(context.state.network.node_count());
        for &change in changes {
            self.wake(context, change, &mut sites);
        }
    }
}
