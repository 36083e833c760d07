//! Groups: the sets of Nodes that bridges already join. A union-find that can undo.
//!
//! Each group also keeps a ring of its *live* members, those with an undecided Channel, so that
//! asking what could still leave a group costs nothing for its finished part.

use super::{Change, Network};

#[derive(Clone, Copy, Debug)]
struct Member {
    parent: u32,
    /// For a root: the group's members, its live members, and one of those.
    size: u32,
    live: u32,
    head: u32,
    /// The ring of live members; `RETIRED` once out of it.
    next: u32,
    previous: u32,
}

const RETIRED: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub struct GroupsMark {
    log: usize,
    summary: Summary,
}

#[derive(Clone, Copy, Debug)]
struct Summary {
    cursor: usize,
    count: usize,
    loop_edge: Option<u32>,
}

pub struct Groups {
    members: Vec<Member>,
    summary: Summary,
    /// Members as they were before each write; kept only once there is a mark to go back to.
    log: Option<Vec<(u32, Member)>>,
}

impl Groups {
    pub(super) fn new(net: &Network) -> Self {
        let alone = |node: u32| {
            let live = !net.spokes(node as usize).is_empty();
            let next = if live { node } else { RETIRED };
            Member { parent: node, size: 1, live: live.into(), head: node, next, previous: node }
        };
        let mut groups = Self {
            members: (0..net.node_count() as u32).map(alone).collect(),
            summary: Summary { cursor: 0, count: net.node_count(), loop_edge: None },
            log: None,
        };
        if net.twinned {
            (0..net.node_count()).step_by(2).for_each(|node| groups.join(node, node + 1));
        }
        groups
    }

    pub fn count(&self) -> usize {
        self.summary.count
    }

    /// The first Channel whose bridge joined a group to itself.
    pub fn loop_edge(&self) -> Option<usize> {
        self.summary.loop_edge.map(|edge| edge as usize)
    }

    /// The Node that stands for `node`'s group.
    pub fn root(&self, mut node: usize) -> usize {
        loop {
            let parent = self.members[node].parent as usize;
            if parent == node {
                return node;
            }
            node = parent;
        }
    }

    pub fn size(&self, root: usize) -> usize {
        self.members[root].size as usize
    }

    pub fn live_count(&self, root: usize) -> usize {
        self.members[root].live as usize
    }

    pub fn live_members(&self, root: usize) -> impl Iterator<Item = usize> + Clone {
        let Member { head, live, .. } = self.members[root];
        (0..live)
            .scan(head as usize, |node, _| Some(std::mem::replace(node, self.members[*node].next as usize)))
    }

    pub(super) fn read(&mut self, net: &Network, trail: &[Change], is_decided: impl Fn(usize) -> bool) {
        for change in &trail[self.summary.cursor..] {
            let edge = change.message.edge();
            let ends = net.ends(edge);
            for node in ends {
                if self.members[node].next != RETIRED && is_decided(node) {
                    self.retire(node);
                }
            }
            if change.is_first_bridge() {
                match ends.map(|node| self.root(node)) {
                    [a, b] if a == b => _ = self.summary.loop_edge.get_or_insert(edge as u32),
                    [a, b] => self.join(a, b),
                }
            }
        }
        self.summary.cursor = trail.len();
    }

    fn join(&mut self, a: usize, b: usize) {
        let (large, small) = if self.size(a) >= self.size(b) { (a, b) } else { (b, a) };
        let (kept, added) = (self.members[large], self.members[small]);
        self.edit(small as u32).parent = large as u32;
        let root = self.edit(large as u32);
        root.size += added.size;
        root.live += added.live;
        if kept.live == 0 {
            root.head = added.head;
        } else if added.live > 0 {
            let [after_kept, after_added] =
                [kept.head, added.head].map(|head| self.members[head as usize].next);
            self.link(kept.head, after_added);
            self.link(added.head, after_kept);
        }
        self.summary.count -= 1;
    }

    fn retire(&mut self, node: usize) {
        let Member { next, previous, .. } = self.members[node];
        if next as usize != node {
            self.link(previous, next);
        }
        self.edit(node as u32).next = RETIRED;
        let root = self.edit(self.root(node) as u32);
        root.live -= 1;
        root.head = next;
    }

    fn link(&mut self, from: u32, to: u32) {
        self.edit(from).next = to;
        self.edit(to).previous = from;
    }

    fn edit(&mut self, node: u32) -> &mut Member {
        let member = &mut self.members[node as usize];
        if let Some(log) = &mut self.log {
            log.push((node, *member));
        }
        member
    }

    pub(super) fn mark(&mut self) -> GroupsMark {
        GroupsMark { log: self.log.get_or_insert_default().len(), summary: self.summary }
    }

    pub(super) fn undo(&mut self, mark: GroupsMark) {
        if let Some(log) = &mut self.log {
            for (node, member) in log.drain(mark.log..).rev() {
                self.members[node as usize] = member;
            }
        }
        self.summary = mark.summary;
    }
}
