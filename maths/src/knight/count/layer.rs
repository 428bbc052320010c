//! Stores all states after one step, with their counts.

use super::pattern::Pattern;
use super::step::Transition;

/// The number of words in a page of states. Unlike one growing list, pages are never copied, and each can serve the
/// next layer as soon as it has been read.
const PAGE_WORDS: usize = 1 << 16;

/// Holds the states of one pattern. A count is a number of 32-bit *limbs*, the lowest first.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub ranks: &'a [u32],
    /// The lowest limb of each state's count, then the second of each, and so on.
    pub limbs: &'a [u32],
}

impl Group<'_> {
    /// Returns the limbs of one state's count, the lowest first.
    pub fn count(self, state: usize) -> impl Iterator<Item = u32> {
        self.limbs[state..].iter().copied().step_by(self.ranks.len())
    }
}

#[derive(Clone, Copy)]
struct Address {
    page: u32,
    start: u32,
    states: u32,
    /// The number of limbs in each count.
    width: u32,
}

/// Holds all states after one step, grouped by pattern.
#[derive(Default)]
pub struct Layer {
    /// The patterns that have at least one state, sorted.
    pub patterns: Vec<Pattern>,
    addresses: Vec<Address>,
    pages: Vec<Vec<u32>>,
}

impl Layer {
    /// Returns the layer before the first square. It has one state, with no move and the count 1.
    pub fn first() -> Self {
        let mut layer = Self::default();
        layer.add_group(0, 1, 1).extend([0, 1]);
        layer
    }

    /// Returns the number of limbs in each count of the group with this index.
    pub fn width(&self, index: u32) -> usize {
        self.addresses[index as usize].width as usize
    }

    pub fn group(&self, index: u32) -> Group<'_> {
        let Address { page, start, states, width } = self.addresses[index as usize];
        let words = &self.pages[page as usize][start as usize..][..(states * (1 + width)) as usize];
        let (ranks, limbs) = words.split_at(states as usize);
        Group { ranks, limbs }
    }

    /// Returns, for each page, how many of these transitions read from it.
    pub fn readers(&self, transitions: &[Transition]) -> Vec<u32> {
        let mut readers = vec![0; self.pages.len()];
        transitions.iter().for_each(|transition| readers[self.page_of(transition)] += 1);
        readers
    }

    /// Frees the pages that no reader is left for, now that these transitions are done.
    pub fn release(&mut self, done: &[Transition], readers: &mut [u32]) {
        for transition in done {
            let page = self.page_of(transition);
            readers[page] -= 1;
            if readers[page] == 0 {
                self.pages[page] = Vec::new();
            }
        }
    }

    fn page_of(&self, transition: &Transition) -> usize {
        self.addresses[transition.source as usize].page as usize
    }

    /// Frees the memory that the layer has reserved but not used.
    pub fn shrink(&mut self) {
        self.patterns.shrink_to_fit();
        self.addresses.shrink_to_fit();
        self.pages.iter_mut().for_each(Vec::shrink_to_fit);
    }

    /// Adds a group, and returns the page to which its ranks and then its limbs are to be appended.
    pub fn add_group(&mut self, pattern: Pattern, states: usize, width: usize) -> &mut Vec<u32> {
        let words = states * (1 + width);
        if self.pages.last().is_none_or(|page| page.len() + words > page.capacity()) {
            self.pages.push(Vec::with_capacity(words.max(PAGE_WORDS)));
        }
        let page = self.pages.len() - 1;
        let start = self.pages[page].len() as u32;
        self.patterns.push(pattern);
        self.addresses.push(Address { page: page as u32, start, states: states as u32, width: width as u32 });
        &mut self.pages[page]
    }
}
