//! The one source of chance.

use rand::{SeedableRng, TryRng};
use std::time::SystemTime;

/// A generator whose output for a seed is the same on every system and in every release.
pub type Chance = rand::rngs::Xoshiro256PlusPlus;

/// The generator for this seed.
pub fn seeded(seed: u64) -> Chance {
    Chance::seed_from_u64(seed)
}

/// A number that differs at each call.
pub fn fresh_seed() -> u64 {
    rand::rngs::SysRng
        .try_next_u64()
        .unwrap_or_else(|_| SystemTime::UNIX_EPOCH.elapsed().map_or(0, |age| age.as_nanos() as u64))
}
