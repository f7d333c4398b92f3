//! The cat's paw tokens.

use tablee_protocol::quantum_cat::{Paw, PawView};

/// Which tokens the cat owns and which lie face up, as one bit a token.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Paws {
    owned: u8,
    face_up: u8,
}

const ALL: [Paw; 4] = [Paw(1), Paw(2), Paw(3), Paw(4)];

fn bit(paw: Paw) -> u8 {
    if ALL.contains(&paw) { 1 << paw.0 } else { 0 }
}

impl Paws {
    /// The 1, the 2 and the 4. The 3 waits aside.
    pub const OPENING: Self = Self { owned: 0b10110, face_up: 0b10110 };

    pub fn is_face_up(self, paw: Paw) -> bool {
        self.face_up & bit(paw) != 0
    }

    pub fn face_up(self) -> impl Iterator<Item = Paw> {
        ALL.into_iter().filter(move |&paw| self.is_face_up(paw))
    }

    pub fn gain_the_three(&mut self) {
        self.owned |= bit(Paw(3));
        self.face_up |= bit(Paw(3));
    }

    /// Turns a token face down, and all face up again if it was the last.
    pub fn spend(&mut self, paw: Paw) {
        self.face_up &= !bit(paw);
        if self.face_up == 0 {
            self.face_up = self.owned;
        }
    }

    pub fn view(self) -> Vec<PawView> {
        let owned = ALL.into_iter().filter(|&paw| self.owned & bit(paw) != 0);
        owned.map(|paws| PawView { paws, face_up: self.is_face_up(paws) }).collect()
    }
}
