//! A *site* is what a matcher looks at in one go: a Node, a Channel or the whole board.

use std::marker::PhantomData;

use crate::logic::model::{Channel, Network, Node};

pub trait Site: Copy {
    fn count(network: &Network) -> usize;
    fn from_index(index: usize) -> Self;
    fn to_index(self) -> usize;
}

/// The one site of a matcher that looks at everything at once.
#[derive(Clone, Copy)]
pub struct WholeBoard;

impl Site for WholeBoard {
    fn count(_: &Network) -> usize {
        1
    }

    fn from_index(_: usize) -> Self {
        Self
    }

    fn to_index(self) -> usize {
        0
    }
}

impl Site for Node {
    fn count(network: &Network) -> usize {
        network.node_count()
    }

    fn from_index(index: usize) -> Self {
        Self::new(index)
    }

    fn to_index(self) -> usize {
        self.index()
    }
}

impl Site for Channel {
    fn count(network: &Network) -> usize {
        network.channel_count()
    }

    fn from_index(index: usize) -> Self {
        Self::new(index)
    }

    fn to_index(self) -> usize {
        self.index()
    }
}

/// A matcher, by its index in the rule set, and one of its sites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatcherSite {
    pub matcher: usize,
    pub site: usize,
}

/// The indices of sites that await a look, each at most once.
#[derive(Clone, Default)]
pub struct Worklist {
    waiting: Vec<u32>,
    is_waiting: Vec<bool>,
}

impl Worklist {
    pub fn pop(&mut self) -> Option<usize> {
        let index = self.waiting.pop()? as usize;
        self.is_waiting[index] = false;
        Some(index)
    }

    /// Has the sites come out in the order in which they were added.
    pub(super) fn reverse(&mut self) {
        self.waiting.reverse();
    }

    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}

/// A worklist as a matcher sees it, with its own type of site.
pub struct Sites<'a, S> {
    list: &'a mut Worklist,
    site: PhantomData<S>,
}

impl<'a, S: Site> Sites<'a, S> {
    pub(super) fn new(list: &'a mut Worklist, network: &Network) -> Self {
        if list.is_waiting.len() < S::count(network) {
            list.is_waiting.resize(S::count(network), false);
            list.waiting.reserve(S::count(network).min(256));
        }
        Self { list, site: PhantomData }
    }

    pub fn add(&mut self, site: S) {
        if !std::mem::replace(&mut self.list.is_waiting[site.to_index()], true) {
            self.list.waiting.push(site.to_index() as u32);
        }
    }

    pub fn add_all(&mut self, sites: impl IntoIterator<Item = S>) {
        sites.into_iter().for_each(|site| self.add(site));
    }
}
