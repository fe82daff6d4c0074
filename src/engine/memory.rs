//! The transposition table: what the searches have found out, shared by all threads without locks.

use super::budget::Meter;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

/// Each table is this many times larger than the one before.
const GROWTH: usize = 8;
const SMALLEST: usize = 1 << 10;
/// The time that must be left for each MiB of a new table, which the system is slow to hand over.
const TIME_PER_MIB: Duration = Duration::from_millis(2);
/// An entry is 104 bits of key, then these bits of content, under 5 bits of worth.
const CONTENT_BITS: u32 = 83;
const WORTH_BITS: u32 = 5;
const KEY_SHIFT: u32 = CONTENT_BITS + WORTH_BITS;

/// A hash of a position and of what is asked about it.
pub type Key = u128;

/// Spreads the bits of `value` over all 128. Each `salt` gives an unrelated hash.
pub fn scramble(value: u128, salt: u64) -> Key {
    let wide = |a: u64, b: u64| u128::from(a) * u128::from(b);
    let fold = |product: u128| product as u64 ^ (product >> 64) as u64;
    let low = fold(wide(value as u64 ^ 0x243F_6A88_85A3_08D3, 0x9E37_79B9_7F4A_7C15));
    let high =
        fold(wide((value >> 64) as u64 ^ salt ^ 0x1319_8A2E_0370_7344, 0xD6E8_FEB8_6659_FD93));
    let product = wide(low ^ high.rotate_left(23), low.rotate_left(37).wrapping_add(high));
    // Neither end of a product is even, so each half is mixed into the other.
    let product = product ^ product << 64;
    product ^ product >> 96
}

#[derive(Default)]
struct Slot([AtomicU64; 3]);

/// What a slot holds: the key's low half, and the rest of the entry.
#[derive(Clone, Copy)]
struct Entry {
    check: u64,
    data: u128,
}

impl Entry {
    fn worth(self) -> u32 {
        (self.data >> CONTENT_BITS) as u32 & ((1 << WORTH_BITS) - 1)
    }

    fn has(self, key: Key) -> bool {
        self.check == key as u64 && self.data >> KEY_SHIFT == key >> KEY_SHIFT
    }
}

impl Slot {
    /// The check is stored xor the data, so a slot that two threads wrote at once matches no key.
    fn read(&self) -> Entry {
        let [check, low, high] = self.0.each_ref().map(|word| word.load(Ordering::Relaxed));
        Entry { check: check ^ low ^ high, data: u128::from(high) << 64 | u128::from(low) }
    }

    fn write(&self, entry: Entry) {
        let low = entry.data as u64;
        let high = (entry.data >> 64) as u64;
        for (word, value) in self.0.iter().zip([entry.check ^ low ^ high, low, high]) {
            word.store(value, Ordering::Relaxed);
        }
    }
}

/// The first slot keeps what cost most to find, and the second what came last.
type Bucket = [Slot; 2];

/// The bucket for a key, or for an entry's data, which starts with the same bits.
fn index(high_bits: u128, buckets: usize) -> usize {
    (((high_bits >> KEY_SHIFT) * buckets as u128) >> (128 - KEY_SHIFT)) as usize
}

#[cfg(target_arch = "x86_64")]
fn prefetch(word: &AtomicU64) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    fearless_simd::kernel!(
        fn hint(_sse2: Sse2, word: &AtomicU64) {
            _mm_prefetch::<_MM_HINT_T0>(word.as_ptr().cast());
        }
    );
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        hint(sse2, word);
    }
}

/// Stable Rust has no such hint for other processors.
#[cfg(not(target_arch = "x86_64"))]
fn prefetch(_: &AtomicU64) {}

/// Returns whether the entry took a slot that was empty.
fn insert([costly, recent]: &Bucket, entry: Entry) -> bool {
    let first = costly.read();
    let second = recent.read();
    if first.check == entry.check || first.data == 0 {
        costly.write(entry);
        return first.data == 0;
    }
    if entry.worth() >= first.worth() {
        recent.write(first);
        costly.write(entry);
    } else {
        recent.write(entry);
    }
    second.data == 0
}

/// Tables of growing size. One is in use; the next is allocated only when that one fills.
pub struct Memory {
    tables: Vec<(usize, OnceLock<Vec<Bucket>>)>,
    active: AtomicUsize,
    /// One in 16 of the entries in the active table, so that threads seldom write here.
    sampled: AtomicUsize,
    /// Held by the thread that grows the table. It has the time lost by the last try that gave up.
    growing: Mutex<Duration>,
    /// Positions that some thread is working on, so that the others start elsewhere.
    busy: [AtomicU64; 256],
}

impl Memory {
    /// Memory whose tables together stay under this many bytes.
    pub fn new(bytes: usize) -> Self {
        let largest = (bytes / GROWTH * (GROWTH - 1) / size_of::<Bucket>()).max(SMALLEST);
        let sizes = std::iter::successors(Some(largest), |size| {
            Some(size / GROWTH).filter(|&size| size >= SMALLEST)
        });
        let mut tables: Vec<_> = sizes.map(|size| (size, OnceLock::new())).collect();
        tables.reverse();
        Self {
            tables,
            active: AtomicUsize::new(0),
            sampled: AtomicUsize::new(0),
            growing: Mutex::default(),
            busy: std::array::from_fn(|_| AtomicU64::new(0)),
        }
    }

    fn table(&self) -> &[Bucket] {
        let (size, table) = &self.tables[self.active.load(Ordering::Acquire)];
        table.get_or_init(|| std::iter::repeat_with(Bucket::default).take(*size).collect())
    }

    /// The content stored under this key.
    pub fn get(&self, key: Key) -> Option<u128> {
        let table = self.table();
        let entry =
            table[index(key, table.len())].iter().map(Slot::read).find(|entry| entry.has(key))?;
        Some(entry.data & ((1 << CONTENT_BITS) - 1))
    }

    /// Starts to bring this key's bucket into the processor's cache, which takes a while.
    pub fn fetch(&self, key: Key) {
        let table = self.table();
        let [Slot([first, ..]), Slot([.., last])] = &table[index(key, table.len())];
        prefetch(first);
        prefetch(last);
    }

    /// Stores up to 83 bits, which took about `nodes` to find.
    pub fn put(&self, key: Key, content: u128, nodes: u64, meter: &Meter) {
        let worth = u128::from((nodes + 1).ilog2().min((1 << WORTH_BITS) - 1));
        let data = key >> KEY_SHIFT << KEY_SHIFT | worth << CONTENT_BITS | content;
        let table = self.table();
        let added = insert(&table[index(key, table.len())], Entry { check: key as u64, data });
        if !key.is_multiple_of(16) {
            return;
        }
        if added {
            self.sampled.fetch_add(16, Ordering::Relaxed);
        }
        if self.is_crowded() {
            self.grow(meter);
        }
    }

    /// Whether the table is filling up, and there is a larger one.
    fn is_crowded(&self) -> bool {
        self.active.load(Ordering::Acquire) + 1 < self.tables.len()
            && self.sampled.load(Ordering::Relaxed) > self.table().len() / 2
    }

    /// Moves to the next table. A search with little time keeps this one, or it would spend every
    /// move on a table that it can't finish. It gives up if the meter runs out or there is no room.
    #[cold]
    fn grow(&self, meter: &Meter) {
        const STRIDE: usize = 1 << 12;
        let Ok(mut lost) = self.growing.try_lock() else { return };
        let next = self.active.load(Ordering::Acquire) + 1;
        let Some((size, place)) = self.tables.get(next) else { return };
        let mib = (size * size_of::<Bucket>()) >> 20;
        let has_time = meter.lasts((TIME_PER_MIB * mib as u32).max(*lost * 2));
        let mut larger = Vec::new();
        if !self.is_crowded() || !has_time || larger.try_reserve_exact(*size).is_err() {
            return;
        }
        let start = Instant::now();
        // Entries keep their order, so the new table is cleared and filled in one sweep.
        let old = self.table();
        for (number, stride) in old.chunks(STRIDE).enumerate() {
            if meter.is_spent() {
                *lost = start.elapsed();
                return;
            }
            let reached = ((number + 1) * STRIDE + 1) as u128 * *size as u128 / old.len() as u128;
            larger.resize_with((reached as usize + 1).min(*size), Bucket::default);
            for entry in stride.iter().flatten().map(Slot::read).filter(|entry| entry.data != 0) {
                insert(&larger[index(entry.data, *size)], entry);
            }
        }
        _ = place.set(larger);
        self.active.store(next, Ordering::Release);
    }

    /// Marks a position as being worked on until the claim is dropped, unless it already is.
    pub fn claim(&self, key: Key) -> Option<Reservation<'_>> {
        let mark = &self.busy[(key >> 120) as usize];
        (mark.swap(key as u64, Ordering::Relaxed) != key as u64).then(|| Reservation(mark))
    }
}

/// See [`Memory::claim`].
pub struct Reservation<'a>(&'a AtomicU64);

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.0.store(0, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Budget;

    #[test]
    fn memory_grows_on_demand_keeps_its_entries_and_stays_under_its_cap() {
        let memory = Memory::new(4 << 20);
        let budget = Budget::unlimited();
        let nodes = AtomicU64::new(0);
        let bytes = || {
            memory
                .tables
                .iter()
                .filter_map(|(_, table)| table.get())
                .map(|table| size_of_val(&table[..]))
                .sum::<usize>()
        };
        assert_eq!(bytes(), 0);
        for value in 0..20_000 {
            memory.put(scramble(value, 0), value, 1, &Meter::start(&budget, &nodes));
        }
        let kept = (0..20_000).filter_map(|value| {
            memory.get(scramble(value, 0)).inspect(|&found| assert_eq!(found, value))
        });
        assert!(kept.count() > 19_000);
        assert!((3 << 20..=4 << 20).contains(&bytes()));
        assert!((0..20_000).all(|value| memory.get(scramble(value, 1)).is_none()));
    }

    #[test]
    fn a_search_with_no_time_leaves_growing_to_a_later_one() {
        let memory = Memory::new(4 << 20);
        let nodes = AtomicU64::new(0);
        let fill = |budget: Budget| {
            let meter = Meter::start(&budget, &nodes);
            for value in 0..20_000 {
                memory.put(scramble(value, 0), value, 1, &meter);
            }
            memory.active.load(Ordering::Relaxed)
        };
        assert_eq!(fill(Budget::unlimited().time(Duration::ZERO)), 0);
        assert_eq!(*memory.growing.lock().unwrap(), Duration::ZERO, "it didn't even try");
        assert_eq!(fill(Budget::unlimited()), 2);
    }
}
