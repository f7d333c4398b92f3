//! Random codes that people read out and type, in characters that are hard to confuse.

use std::fmt;
use std::str::FromStr;

use tablee_protocol::{ErrorCode, Refusal};

/// Crockford's base 32: no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Five bits for each character.
// Not `Debug`: a code lets people in, so it stays out of logs.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Code<const LENGTH: usize>(i64);

pub type RoomCode = Code<12>;
/// A private link's. It lasts a day.
pub type LinkCode = Code<12>;
/// The key in a projector's link.
pub type ProjectorCode = Code<12>;
/// Shorter, since it lasts minutes and is of use to one player alone.
pub type SeatRequestCode = Code<8>;

/// It reads like a room's code, and is a type of its own so that the two are never mixed up.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct ClubCode(pub Code<12>);

impl<const LENGTH: usize> Code<LENGTH> {
    pub fn from_bits(bits: u64) -> Self {
        Self((bits & ((1 << (5 * LENGTH)) - 1)) as i64)
    }

    pub fn number(self) -> i64 {
        self.0
    }

    /// Reads a code as people type it: any case, spaced or dashed, with O for 0 and I or L for 1.
    pub fn parse(text: &str) -> Option<Self> {
        let typed = text.chars().filter(|&c| !c.is_whitespace() && !"-_.,".contains(c));
        let digit = |typed: char| match typed.to_ascii_uppercase() {
            'O' => Some(0),
            'I' | 'L' => Some(1),
            letter => ALPHABET.iter().position(|&digit| char::from(digit) == letter),
        };
        let digits: Vec<usize> = typed.take(LENGTH + 1).map(digit).collect::<Option<_>>()?;
        let number = digits.iter().take(LENGTH).fold(0, |code, &digit| code << 5 | digit as i64);
        (digits.len() == LENGTH).then_some(Self(number))
    }
}

impl<const LENGTH: usize> fmt::Display for Code<LENGTH> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        (0..LENGTH).rev().try_for_each(|place| {
            write!(formatter, "{}", char::from(ALPHABET[(self.0 >> (5 * place) & 31) as usize]))
        })
    }
}

impl RoomCode {
    /// Marks log lines with enough of the code to tell rooms apart, and too little to enter one.
    /// It is at the error level, so that it shows whatever the log's level.
    pub fn span(self) -> tracing::Span {
        tracing::error_span!(parent: None, "room", code = %format_args!("{}…", &self.to_string()[..4]))
    }
}

impl FromStr for RoomCode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::parse(text).ok_or_else(|| ErrorCode::UnknownRoom.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_holds_sixty_bits_and_reads_back() {
        assert_eq!(RoomCode::from_bits(u64::MAX).to_string(), "ZZZZZZZZZZZZ");
        let code = RoomCode::from_bits(0x0123_4567_89ab_cdef);
        assert!(code.to_string().parse() == Ok(code));
    }

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for typed in ["ab01-cd23-ef45", " ABO1 CD23 EF45. ", "aboicd23ef45", "AB0l\u{a0}CD23EF45"] {
            assert_eq!(typed.parse::<RoomCode>().unwrap().to_string(), "AB01CD23EF45");
        }
        for wrong in ["", "AB01CD23EF4", "AB01CD23EF456", "AB01CD23EF4é"] {
            assert!(wrong.parse::<RoomCode>().is_err());
        }
    }
}
