//! Types that travel as short strings, such as `"e5"`.

/// Serialises `$type` through its `Display` and reads it back through its `FromStr`.
macro_rules! travels_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl std::fmt::Debug for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(self, formatter)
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
