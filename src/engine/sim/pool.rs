use std::ops::{Index, IndexMut};

/// Storage for things that spawn. It allocates once, when it is made.
#[derive(Debug)]
pub struct Pool<T> {
    /// The list grows only to the most items that were ever alive at once, so iterating over a large, nearly empty pool
    /// is quick.
    slots: Vec<Option<Entry<T>>>,
    capacity: usize,
    free: Vec<u32>,
    spawned: u64,
    /// The two ends of a linked list that runs through the items in order of age.
    oldest: Option<u32>,
    newest: Option<u32>,
}

#[derive(Debug)]
struct Entry<T> {
    generation: u64,
    /// The slots of the next older and the next newer item.
    older: Option<u32>,
    newer: Option<u32>,
    item: T,
}

/// A handle refers to one item for as long as that item lives, and never to a later item in the same slot. Handles sort
/// by age, the oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handle {
    generation: u64,
    slot: u32,
}

impl<T> Pool<T> {
    pub fn new(capacity: u32) -> Self {
        let capacity = capacity as usize;
        Self {
            slots: Vec::with_capacity(capacity),
            capacity,
            free: Vec::with_capacity(capacity),
            spawned: 0,
            oldest: None,
            newest: None,
        }
    }

    /// Returns `None` when the pool is full.
    pub fn spawn(&mut self, item: T) -> Option<Handle> {
        if self.free.is_empty() && self.slots.len() < self.capacity {
            self.free.push(self.slots.len() as u32);
            self.slots.push(None);
        }
        let slot = self.free.pop()?;
        self.spawned += 1;
        let older = self.newest.replace(slot);
        *self.link_after(older) = Some(slot);
        self.slots[slot as usize] = Some(Entry { generation: self.spawned, older, newer: None, item });
        Some(Handle { generation: self.spawned, slot })
    }

    /// Spawns an item, and drops the oldest if the pool is full, which suits visual effects. Finding the oldest takes
    /// no search, because one tick of an edited replay can spawn thousands.
    pub fn spawn_over_oldest(&mut self, item: T) {
        if self.free.is_empty()
            && self.slots.len() == self.capacity
            && let Some(oldest) = self.oldest
        {
            self.vacate(oldest);
        }
        self.spawn(item);
    }

    pub fn remove(&mut self, handle: Handle) -> Option<T> {
        self.get(handle)?;
        self.vacate(handle.slot)
    }

    pub fn get(&self, handle: Handle) -> Option<&T> {
        let entry = self.slots[handle.slot as usize].as_ref()?;
        (entry.generation == handle.generation).then_some(&entry.item)
    }

    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        let entry = self.slots[handle.slot as usize].as_mut()?;
        (entry.generation == handle.generation).then_some(&mut entry.item)
    }

    /// Updates every item, and removes those for which `keep` returns false.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        for slot in 0..self.slots.len() {
            if self.slots[slot].as_mut().is_some_and(|entry| !keep(&mut entry.item)) {
                self.vacate(slot as u32);
            }
        }
    }

    pub fn clear(&mut self) {
        self.retain(|_| false);
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    pub fn is_empty(&self) -> bool {
        self.free.len() == self.slots.len()
    }

    pub fn entries(&self) -> impl Iterator<Item = (Handle, &T)> {
        (0..).zip(&self.slots).filter_map(|(slot, entry)| {
            entry.as_ref().map(|entry| (Handle { generation: entry.generation, slot }, &entry.item))
        })
    }

    pub fn entries_mut(&mut self) -> impl Iterator<Item = (Handle, &mut T)> {
        (0..).zip(&mut self.slots).filter_map(|(slot, entry)| {
            entry.as_mut().map(|entry| (Handle { generation: entry.generation, slot }, &mut entry.item))
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.slots.iter().flatten().map(|entry| &entry.item)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().flatten().map(|entry| &mut entry.item)
    }

    fn vacate(&mut self, slot: u32) -> Option<T> {
        let Entry { older, newer, item, .. } = self.slots[slot as usize].take()?;
        *self.link_after(older) = newer;
        *self.link_before(newer) = older;
        self.free.push(slot);
        Some(item)
    }

    /// The link from `slot` to the next newer item. With no slot, it is the link to the oldest item.
    fn link_after(&mut self, slot: Option<u32>) -> &mut Option<u32> {
        slot.and_then(|slot| self.slots[slot as usize].as_mut()).map_or(&mut self.oldest, |entry| &mut entry.newer)
    }

    fn link_before(&mut self, slot: Option<u32>) -> &mut Option<u32> {
        slot.and_then(|slot| self.slots[slot as usize].as_mut()).map_or(&mut self.newest, |entry| &mut entry.older)
    }
}

/// Indexing panics if the item has been removed, so it is only for a handle that is known to be alive.
impl<T> Index<Handle> for Pool<T> {
    type Output = T;

    fn index(&self, handle: Handle) -> &T {
        self.get(handle).expect("the item has been removed")
    }
}

impl<T> IndexMut<Handle> for Pool<T> {
    fn index_mut(&mut self, handle: Handle) -> &mut T {
        self.get_mut(handle).expect("the item has been removed")
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::engine::sim::Seed;

    fn sorted(pool: &Pool<char>) -> String {
        let mut items: Vec<_> = pool.iter().collect();
        items.sort();
        items.into_iter().collect()
    }

    #[test]
    fn a_stale_handle_misses_the_next_item_in_its_slot() {
        let mut pool = Pool::new(1);
        let first = pool.spawn('a').unwrap();
        assert_eq!(pool.remove(first), Some('a'));
        let second = pool.spawn('b').unwrap();
        assert_eq!(pool.remove(first), None);
        assert_eq!(pool.remove(second), Some('b'));
    }

    #[test]
    fn a_full_pool_refuses_until_a_slot_is_freed() {
        let mut pool = Pool::new(2);
        pool.spawn('a');
        pool.spawn('b');
        assert_eq!(pool.spawn('c'), None);
        pool.retain(|item| *item != 'a');
        assert!(pool.spawn('d').is_some());
        assert_eq!(sorted(&pool), "bd");
    }

    #[test]
    fn a_full_pool_of_effects_drops_its_oldest() {
        let mut pool = Pool::new(3);
        "abcde".chars().for_each(|item| pool.spawn_over_oldest(item));
        assert_eq!(sorted(&pool), "cde");
    }

    #[test]
    fn the_oldest_is_known_whatever_has_been_removed() {
        let (mut pool, mut by_age, mut rng) = (Pool::new(5), String::new(), Seed(1).stream("test"));
        for item in ('a'..='z').cycle().take(2000) {
            let unwanted = rng.random_range('a'..='z');
            pool.retain(|item| *item != unwanted);
            by_age.retain(|item| item != unwanted);
            pool.spawn_over_oldest(item);
            by_age.push(item);
            by_age.drain(..by_age.len().saturating_sub(5));
            let mut entries: Vec<_> = pool.entries().collect();
            entries.sort();
            assert_eq!(String::from_iter(entries.into_iter().map(|(_, item)| item)), by_age);
        }
    }
}
