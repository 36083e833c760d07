//! Groups: the sets of Nodes that bridges already join. A union-find that can undo.
//!
//! Each group also keeps a ring of its *live* members, those with an undecided Channel, so that
//! asking what could still leave a group costs nothing for its finished part.

use super::message::Change;
use super::network::Network;
use super::parts::{Channel, Node};

#[derive(Clone, Copy, Debug)]
struct Member {
    parent: Node,
    /// For a root: the group's members, its live members, and one of those.
    size: u32,
    live: u32,
    head: Node,
    /// Its place in the ring of live members, while it is one.
    is_live: bool,
    next: Node,
    previous: Node,
}

#[derive(Clone, Copy, Debug)]
pub struct GroupsSnapshot {
    edits: usize,
    summary: Summary,
}

#[derive(Clone, Copy, Debug)]
struct Summary {
    /// How much of the trail has been read.
    cursor: usize,
    count: usize,
    closed_loop: Option<Channel>,
}

#[derive(Clone)]
pub struct Groups {
    members: Vec<Member>,
    summary: Summary,
    /// Members as they were before each write; kept only once there is a snapshot to go back to.
    edits: Option<Vec<(Node, Member)>>,
}

impl Groups {
    pub(super) fn new(network: &Network) -> Self {
        let alone = |node: Node| {
            let is_live = !network.neighbours(node).is_empty();
            Member {
                parent: node,
                size: 1,
                live: is_live.into(),
                head: node,
                is_live,
                next: node,
                previous: node,
            }
        };
        let mut groups = Self {
            members: network.nodes().map(alone).collect(),
            summary: Summary { cursor: 0, count: network.node_count(), closed_loop: None },
            edits: None,
        };
        network.ties.iter().for_each(|&[a, b]| groups.join(a, b));
        groups
    }

    pub fn count(&self) -> usize {
        self.summary.count
    }

    /// The first Channel whose bridge joined a group to itself.
    pub fn closed_loop(&self) -> Option<Channel> {
        self.summary.closed_loop
    }

    /// The Node that stands for `node`'s group. Which one does depends on the order of the bridges.
    pub fn root(&self, mut node: Node) -> Node {
        loop {
            let parent = self.members[node].parent;
            if parent == node {
                return node;
            }
            node = parent;
        }
    }

    pub fn are_joined(&self, [a, b]: [Node; 2]) -> bool {
        self.root(a) == self.root(b)
    }

    pub fn size(&self, root: Node) -> usize {
        self.members[root].size as usize
    }

    pub fn live_count(&self, root: Node) -> usize {
        self.members[root].live as usize
    }

    pub fn live_members(&self, root: Node) -> impl Iterator<Item = Node> + Clone {
        let ring =
            std::iter::successors(Some(self.members[root].head), |&node| Some(self.members[node].next));
        ring.take(self.live_count(root))
    }

    pub(super) fn read(&mut self, network: &Network, trail: &[Change], is_decided: impl Fn(Node) -> bool) {
        let unread = &trail[self.summary.cursor..];
        let mut retire_if_decided = |node: Node| {
            if self.members[node].is_live & is_decided(node) {
                self.retire(node);
            }
        };
        // After a long run of counting, there are fewer Nodes than ends of changes.
        if 2 * unread.len() > network.node_count() {
            network.nodes().for_each(retire_if_decided);
        } else {
            unread.iter().flat_map(|change| network.ends(change.channel())).for_each(&mut retire_if_decided);
        }
        for change in unread.iter().filter(|change| change.is_first_bridge()) {
            let [a, b] = network.ends(change.channel()).map(|node| self.root(node));
            if a == b {
                self.summary.closed_loop.get_or_insert(change.channel());
            } else {
                self.join(a, b);
            }
        }
        self.summary.cursor = trail.len();
    }

    fn join(&mut self, a: Node, b: Node) {
        let [large, small] = if self.size(a) >= self.size(b) { [a, b] } else { [b, a] };
        let kept = self.members[large];
        let added = self.members[small];
        self.edit(small).parent = large;
        let root = self.edit(large);
        root.size += added.size;
        root.live += added.live;
        if kept.live == 0 {
            root.head = added.head;
        } else if added.live > 0 {
            let after_kept = self.members[kept.head].next;
            let after_added = self.members[added.head].next;
            self.link(kept.head, after_added);
            self.link(added.head, after_kept);
        }
        self.summary.count -= 1;
    }

    fn retire(&mut self, node: Node) {
        let Member { next, previous, .. } = self.members[node];
        if next != node {
            self.link(previous, next);
        }
        self.edit(node).is_live = false;
        let root = self.edit(self.root(node));
        root.live -= 1;
        root.head = next;
    }

    fn link(&mut self, from: Node, to: Node) {
        self.edit(from).next = to;
        self.edit(to).previous = from;
    }

    fn edit(&mut self, node: Node) -> &mut Member {
        let member = &mut self.members[node];
        if let Some(edits) = &mut self.edits {
            edits.push((node, *member));
        }
        member
    }

    pub(super) fn snapshot(&mut self) -> GroupsSnapshot {
        GroupsSnapshot { edits: self.edits.get_or_insert_default().len(), summary: self.summary }
    }

    pub(super) fn undo(&mut self, snapshot: GroupsSnapshot) {
        if let Some(edits) = &mut self.edits {
            for (node, member) in edits.drain(snapshot.edits..).rev() {
                self.members[node] = member;
            }
        }
        self.summary = snapshot.summary;
    }
}
