//! A pattern, checked for all but soundness, with indices in place of names.

use std::ops::RangeInclusive;

use super::file::{Amount, PatternConclusion, PatternFile, PatternIsland, PatternLaws, PatternRegion};
use crate::data::error::Error;
use crate::data::puzzle::Variant;
use crate::wording::is_common_word;

pub const MOST_ISLANDS: usize = 12;
pub const MOST_CHANNELS: usize = 16;
const SIDES: u8 = 4;
const MOST_BRIDGES: u8 = 4;
const HIGHEST_CLUE: u8 = SIDES * MOST_BRIDGES;

pub type Span = RangeInclusive<i32>;

pub struct Pattern {
    pub islands: Vec<Island>,
    pub links: Vec<Link>,
    /// Pairs of links.
    pub crossings: Vec<[usize; 2]>,
    pub regions: Vec<Region>,
    pub claims: Vec<Claim>,
    laws: PatternLaws,
}

pub struct Island {
    pub name: String,
    pub clue: Option<Span>,
    /// `None` if its clue plays no part, so that it may have none.
    pub need: Option<Span>,
    pub open: Option<Span>,
    /// The number of its links.
    pub degree: i32,
    pub region: Option<usize>,
    pub is_door: bool,
}

/// A channel of the pattern.
pub struct Link {
    pub ends: [usize; 2],
    pub room: Option<Span>,
}

pub struct Region {
    /// `None` for an island that is known to have no bridge yet, which is a region by itself.
    pub name: Option<String>,
    pub islands: Vec<usize>,
}

/// One conclusion, about the further bridges on a link.
pub struct Claim {
    pub link: usize,
    pub bound: Bound,
}

pub enum Bound {
    AtLeast(u8),
    AtMost(u8),
    /// Too few to finish all of these ends.
    NotFinishing(Vec<usize>),
}

impl Pattern {
    pub fn new(file: &PatternFile) -> Result<Self, Error> {
        check_count(file.islands.len(), MOST_ISLANDS, "islands")?;
        check_count(file.channels.len(), MOST_CHANNELS, "channels")?;
        let laws = file.laws.unwrap_or_default();
        if laws.max_bridges.is_some_and(|most| !(1..=MOST_BRIDGES).contains(&most)) {
            return Err(fault("laws.max_bridges", &format!("expected 1 to {MOST_BRIDGES}")));
        }
        let islands = file.islands.iter().map(|(name, island)| Island::new(name, island));
        let mut pattern = Self {
            islands: islands.collect::<Result<_, _>>()?,
            links: Vec::new(),
            crossings: Vec::new(),
            regions: Vec::new(),
            claims: Vec::new(),
            laws,
        };
        file.channels.iter().try_for_each(|name| pattern.add_link(name))?;
        file.crossing.iter().try_for_each(|pair| pattern.add_crossing(pair))?;
        for (name, &room) in &file.room {
            let link = pattern.link_named(name, "room")?;
            pattern.links[link].room = Some(span(room, 1..=MOST_BRIDGES, &format!("room.{name}"))?);
        }
        file.regions.iter().try_for_each(|(name, region)| pattern.add_region(name, region))?;
        pattern.add_lone_regions();
        file.concludes.iter().try_for_each(|(name, conclusion)| pattern.add_claims(name, conclusion))?;
        if pattern.claims.is_empty() {
            return Err(fault("concludes", "a pattern must conclude something"));
        }
        Ok(pattern)
    }

    /// `laws`, changed as far as the pattern says that it is meant for others.
    pub fn nearest_laws(&self, laws: Variant) -> Variant {
        Variant {
            max_bridges: self.laws.max_bridges.unwrap_or(laws.max_bridges),
            loops: self.laws.loops.unwrap_or(laws.loops),
            connected: self.laws.connected.unwrap_or(laws.connected),
        }
    }

    pub fn link_name(&self, link: usize) -> String {
        self.links[link].ends.map(|end| self.islands[end].name.as_str()).join("-")
    }

    /// The links that `link` crosses.
    pub fn crossed(&self, link: usize) -> impl Iterator<Item = usize> {
        let pairs = self.crossings.iter().filter(move |pair| pair.contains(&link));
        pairs.map(move |&[one, other]| if one == link { other } else { one })
    }

    fn add_link(&mut self, name: &str) -> Result<(), Error> {
        let ends = self.ends_named(name, "channels")?;
        if self.link_between(ends).is_some() {
            return Err(fault("channels", &format!("{name} is listed twice")));
        }
        for end in ends {
            let island = &mut self.islands[end];
            island.degree += 1;
            if island.degree > island.most_open() {
                let why = format!("{} can have only {} of them", island.name, island.most_open());
                return Err(fault("channels", &why));
            }
        }
        self.links.push(Link { ends, room: None });
        Ok(())
    }

    fn add_crossing(&mut self, [one, other]: &[String; 2]) -> Result<(), Error> {
        let mut pair = [self.link_named(one, "crossing")?, self.link_named(other, "crossing")?];
        if self.links[pair[0]].ends.iter().any(|end| self.links[pair[1]].ends.contains(end)) {
            return Err(fault(
                "crossing",
                &format!("{one} and {other} share an island, so they cannot cross"),
            ));
        }
        pair.sort_unstable();
        if !self.crossings.contains(&pair) {
            self.crossings.push(pair);
        }
        Ok(())
    }

    fn add_region(&mut self, name: &str, region: &PatternRegion) -> Result<(), Error> {
        let field = format!("regions.{name}");
        check_name(name, &field)?;
        if self.islands.iter().any(|island| island.name == name) {
            return Err(fault(&field, "an island has this name too"));
        }
        let mut islands = Vec::new();
        for member in region.doors.iter().chain(&region.inside) {
            let index = self.island_named(member, &field)?;
            if self.islands[index].region.replace(self.regions.len()).is_some() {
                return Err(fault(&field, &format!("{member} is in a region already")));
            }
            self.islands[index].is_door = region.doors.contains(member);
            islands.push(index);
        }
        if islands.is_empty() {
            return Err(fault(&field, "expected some `doors` or `inside`"));
        }
        self.regions.push(Region { name: Some(name.to_owned()), islands });
        Ok(())
    }

    fn add_lone_regions(&mut self) {
        for (index, island) in self.islands.iter_mut().enumerate() {
            let counts = island.clue.as_ref().zip(island.need.as_ref());
            if island.region.is_none() && counts.is_some_and(|(clue, need)| clue.end() == need.start()) {
                island.region = Some(self.regions.len());
                island.is_door = true;
                self.regions.push(Region { name: None, islands: vec![index] });
            }
        }
    }

    fn add_claims(&mut self, name: &str, conclusion: &PatternConclusion) -> Result<(), Error> {
        let link = self.link_named(name, "concludes")?;
        let field = format!("concludes.{name}");
        let mut bounds = Vec::new();
        if let Some(more) = conclusion.more {
            span(Amount::Is(more), 1..=MOST_BRIDGES, &format!("{field}.more"))?;
            bounds.push(Bound::AtLeast(more));
        }
        if let Some(most) = conclusion.at_most {
            span(Amount::Is(most), 0..=MOST_BRIDGES - 1, &format!("{field}.at_most"))?;
            bounds.push(Bound::AtMost(most));
        }
        let mut ends = Vec::new();
        for end in &conclusion.not_finishing {
            let index = self.island_named(end, &field)?;
            if !self.links[link].ends.contains(&index) {
                return Err(fault(&field, &format!("{end} is no end of this channel")));
            }
            self.islands[index].need.get_or_insert(1..=HIGHEST_CLUE.into());
            ends.push(index);
        }
        if !ends.is_empty() {
            bounds.push(Bound::NotFinishing(ends));
        }
        if bounds.is_empty() {
            return Err(fault(&field, "expected `more`, `at_most` or `not_finishing`"));
        }
        self.claims.extend(bounds.into_iter().map(|bound| Claim { link, bound }));
        Ok(())
    }

    fn island_named(&self, name: &str, field: &str) -> Result<usize, Error> {
        let index = self.islands.iter().position(|island| island.name == name);
        index.ok_or_else(|| fault(field, &format!("{name:?} is not among the `islands`")))
    }

    fn ends_named(&self, name: &str, field: &str) -> Result<[usize; 2], Error> {
        match name.split_once('-').map(|(a, b)| (a.trim(), b.trim())) {
            Some((a, b)) if a != b => Ok([self.island_named(a, field)?, self.island_named(b, field)?]),
            _ => Err(fault(field, &format!("expected two islands, as in a-b, not {name:?}"))),
        }
    }

    fn link_between(&self, [a, b]: [usize; 2]) -> Option<usize> {
        self.links.iter().position(|link| link.ends == [a, b] || link.ends == [b, a])
    }

    fn link_named(&self, name: &str, field: &str) -> Result<usize, Error> {
        let link = self.link_between(self.ends_named(name, field)?);
        link.ok_or_else(|| fault(field, &format!("{name} is not among the `channels`")))
    }
}

impl Island {
    fn new(name: &str, island: &PatternIsland) -> Result<Self, Error> {
        let field = format!("islands.{name}");
        check_name(name, &field)?;
        let read = |amount: Option<Amount>, most: u8, key: &str| {
            amount.map(|amount| span(amount, 1..=most, &format!("{field}.{key}"))).transpose()
        };
        let clue = read(island.clue, HIGHEST_CLUE, "clue")?;
        let need = match (read(island.need, HIGHEST_CLUE, "need")?, &clue) {
            (Some(need), Some(clue)) => Some(*need.start()..=*need.end().min(clue.end())),
            (None, Some(clue)) => Some(1..=*clue.end()),
            (need, None) => need,
        };
        if need.as_ref().is_some_and(Span::is_empty) {
            return Err(fault(&field, "it cannot need more than its clue"));
        }
        let open = read(island.open, SIDES, "open")?;
        Ok(Self { name: name.to_owned(), clue, need, open, degree: 0, region: None, is_door: false })
    }

    pub fn most_open(&self) -> i32 {
        self.open.as_ref().map_or(SIDES.into(), |open| *open.end())
    }
}

/// An error in this field of the pattern.
pub fn fault(field: &str, why: &str) -> Error {
    Error::in_field(&format!("pattern.{field}"), why)
}

fn check_count(count: usize, most: usize, what: &str) -> Result<(), Error> {
    let why = format!("too large to prove: {count} are past the limit of {most} {what}");
    if count > most { Err(fault(what, &why)) } else { Ok(()) }
}

fn check_name(name: &str, field: &str) -> Result<(), Error> {
    let is_allowed = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_';
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) || !name.chars().all(is_allowed) {
        return Err(fault(field, "expected a name of letters, digits and underscores"));
    }
    if is_common_word(name) {
        return Err(fault(field, "templates have a word of this name already"));
    }
    Ok(())
}

fn span(amount: Amount, allowed: RangeInclusive<u8>, field: &str) -> Result<Span, Error> {
    let least = *allowed.start();
    let most = *allowed.end();
    let (low, high) = match amount {
        Amount::Is(number) => (number, number),
        Amount::Within { min, max } => (min.unwrap_or(least), max.unwrap_or(most)),
    };
    if low < least || high > most {
        return Err(fault(field, &format!("expected {least} to {most}")));
    }
    if low > high {
        return Err(fault(field, "no number can meet this condition"));
    }
    Ok(low.into()..=high.into())
}
