//! Limits how many of something are open, for each address and in all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::address::Address;

pub struct PermitPool {
    most_per_address: usize,
    most: usize,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    total: usize,
    by_address: HashMap<Address, usize>,
}

/// One place in a pool, given back when it is dropped.
pub struct Permit {
    pool: Arc<PermitPool>,
    address: Option<Address>,
}

impl PermitPool {
    pub fn new(most_per_address: usize, most: usize) -> Arc<Self> {
        Arc::new(Self { most_per_address, most, counts: Mutex::default() })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take(self: &Arc<Self>, address: Option<Address>) -> Option<Permit> {
        let mut counts = self.counts();
        let held =
            address.and_then(|address| counts.by_address.get(&address).copied()).unwrap_or(0);
        if counts.total >= self.most || held >= self.most_per_address {
            return None;
        }
        counts.total += 1;
        if let Some(address) = address {
            counts.by_address.insert(address, held + 1);
        }
        Some(Permit { pool: self.clone(), address })
    }

    pub fn holds(&self, address: Address) -> bool {
        self.counts().by_address.contains_key(&address)
    }

    pub fn total(&self) -> usize {
        self.counts().total
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.pool.counts();
        counts.total -= 1;
        let Some(address) = self.address else { return };
        match counts.by_address.get_mut(&address) {
            Some(held) if *held > 1 => *held -= 1,
            _ => drop(counts.by_address.remove(&address)),
        }
    }
}
