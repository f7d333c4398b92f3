//! The cat's paw tokens.

use tablee_protocol::quantum_cat::{House, Paw, PawView};

use super::house::LARGEST_PAW;

/// One bit a token.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Paws {
    owned: u8,
    face_up: u8,
    /// It waits aside until it is won.
    bonus: u8,
}

fn bit(paw: Paw) -> u8 {
    if (1..=LARGEST_PAW).contains(&paw.0) { 1 << paw.0 } else { 0 }
}

fn tokens(bits: u8) -> impl Iterator<Item = Paw> {
    (1..=LARGEST_PAW).map(Paw).filter(move |&paw| bits & bit(paw) != 0)
}

impl Paws {
    pub fn opening(house: &House) -> Self {
        let owned = house.paws.iter().fold(0, |bits, &paw| bits | bit(paw));
        Self { owned, face_up: owned, bonus: house.bonus_paw.map_or(0, bit) & !owned }
    }

    pub fn is_face_up(self, paw: Paw) -> bool {
        self.face_up & bit(paw) != 0
    }

    pub fn face_up(self) -> impl Iterator<Item = Paw> {
        tokens(self.face_up)
    }

    /// One token is always face up.
    pub fn largest_face_up(self) -> Paw {
        Paw(self.face_up.checked_ilog2().unwrap_or(0) as u8)
    }

    /// Face down, or still aside, too.
    pub fn largest(self) -> Paw {
        Paw((self.owned | self.bonus).checked_ilog2().unwrap_or(0) as u8)
    }

    /// False if there is none.
    pub fn gain_the_bonus(&mut self) -> bool {
        self.owned |= self.bonus;
        self.face_up |= self.bonus;
        self.bonus != 0
    }

    /// Turns a token face down, and all face up again if it was the last.
    pub fn spend(&mut self, paw: Paw) {
        self.face_up &= !bit(paw);
        if self.face_up == 0 {
            self.face_up = self.owned;
        }
    }

    pub fn view(self) -> Vec<PawView> {
        tokens(self.owned).map(|paws| PawView { paws, face_up: self.is_face_up(paws) }).collect()
    }
}
