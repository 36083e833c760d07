//! A solution in the making: bridges on a fixed set of islands, lawful after every change.

use petgraph::unionfind::UnionFind;

use super::dice::Dice;
use crate::engine::Network;

/// Of the Channels that could close a loop, the share that do at first.
const LOOP_PERCENT: usize = 45;

/// The bridges on each Channel.
#[derive(Clone)]
pub struct Draft(pub Vec<u8>);

impl Draft {
    /// Turns a tree of single bridges into a mix of counts and loops.
    pub fn new(net: &Network, tree: Vec<u8>, dice: &mut Dice) -> Self {
        let mut counts = tree;
        let mut edges: Vec<usize> = (0..counts.len()).collect();
        dice.shuffle(&mut edges);
        for edge in edges {
            let is_clear = || net.crossings(edge).all(|crossed| counts[crossed] == 0);
            if counts[edge] > 0 || (net.laws.loops && is_clear() && dice.chance(LOOP_PERCENT)) {
                counts[edge] = some_bridges(net, dice);
            }
        }
        Self(counts)
    }

    pub fn clue(&self, net: &Network, node: usize) -> u8 {
        net.spokes(node).iter().map(|spoke| self.0[spoke.edge()]).sum()
    }

    /// With another count on each of the `changed` Channels, as far as the laws allow. The first
    /// may push aside the bridges that it crosses; `None` if the islands then fall apart.
    pub fn changed(&self, net: &Network, changed: &[usize], dice: &mut Dice) -> Option<Self> {
        let (mut wanted, most) = (self.0.clone(), usize::from(net.laws.max_bridges));
        let mut first_come = Vec::new();
        for (index, &edge) in changed.iter().enumerate() {
            if index == 0 || net.crossings(edge).all(|crossed| wanted[crossed] == 0) {
                wanted[edge] = ((usize::from(wanted[edge]) + 1 + dice.below(most)) % (most + 1)) as u8;
                first_come.extend((wanted[edge] > 0).then_some(edge));
            }
        }
        let (edges, turn) = (wanted.len(), dice.below(wanted.len()));
        let all = (turn..edges).chain(0..turn);
        let kept = first_come.into_iter().chain(all.clone().filter(|&edge| wanted[edge] > 0));
        // Then whatever joins the parts again; a bridge just taken off comes back last.
        let spare = all.filter(|&edge| self.0[edge] == 0).chain(changed.iter().copied());
        let (mut counts, mut parts, mut groups) =
            (vec![0; edges], net.node_count(), UnionFind::new(net.node_count()));
        for edge in kept.chain(spare) {
            let [a, b] = net.ends(edge);
            let is_needed =
                |groups: &mut UnionFind<usize>| parts > 1 && groups.find_mut(a) != groups.find_mut(b);
            if counts[edge] == 0
                && ((wanted[edge] > 0 && net.laws.loops) || is_needed(&mut groups))
                && net.crossings(edge).all(|crossed| counts[crossed] == 0)
            {
                parts -= usize::from(groups.union(a, b));
                counts[edge] = if wanted[edge] > 0 { wanted[edge] } else { some_bridges(net, dice) };
            }
        }
        (parts == 1).then_some(Self(counts))
    }
}

fn some_bridges(net: &Network, dice: &mut Dice) -> u8 {
    1 + dice.below(net.laws.max_bridges.into()) as u8
}
