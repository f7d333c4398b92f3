//! Types that travel as short strings, such as `"e5"`.

/// Writes `$type` as its `name()`, and reads it back through its `FromStr`.
macro_rules! travels_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            #[inline]
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str(self.name())
            }
        }

        impl std::fmt::Debug for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str(self.name())
            }
        }
    };
}

/// Reads a name such as `e5` on a square board of `size` as (column, row), both from zero.
pub(crate) fn column_and_row(text: &str, size: u8) -> Option<(u8, u8)> {
    let &[letter, digit] = text.trim().as_bytes() else { return None };
    let column = letter.to_ascii_lowercase().checked_sub(b'a')?;
    let row = digit.checked_sub(b'1')?;
    (column < size && row < size).then_some((column, row))
}

/// The name of a cell's side on a board of up to nine by nine: `e5n`, `e5e`, `e5s` or `e5w`.
///
/// A frame holds hundreds of these, and looking one up is several times quicker than formatting it.
#[inline]
pub(crate) fn side_name(column: u8, row: u8, side: usize) -> &'static str {
    const BYTES: [u8; 9 * 9 * 4 * 3] = {
        let (mut bytes, mut name) = ([0; _], 0);
        while name < 9 * 9 * 4 {
            bytes[name * 3] = b'a' + (name / 36) as u8;
            bytes[name * 3 + 1] = b'1' + (name / 4 % 9) as u8;
            bytes[name * 3 + 2] = b"nesw"[name % 4];
            name += 1;
        }
        bytes
    };
    const NAMES: &str = match str::from_utf8(&BYTES) {
        Ok(names) => names,
        Err(_) => unreachable!(),
    };
    &NAMES[((usize::from(column) * 9 + usize::from(row)) * 4 + side) * 3..][..3]
}

#[inline]
pub(crate) fn cell_name(column: u8, row: u8) -> &'static str {
    &side_name(column, row, 0)[..2]
}
