//! Writes a frame's JSON, byte for byte as serde_json would, in less than half the time.
//!
//! A frame is hundreds of tiny strings, and serde_json makes a call to scan and copy each one.
//! Here they are inlined, and names from the source are not scanned. The rest is left to serde_json.

use serde::ser::{self, Error as _, Impossible, Serialize};
use serde_json::{Error, Result};

pub fn write(value: &impl Serialize, into: &mut Vec<u8>) -> Result<()> {
    let start = into.len();
    let mut json = Json(std::mem::take(into));
    value.serialize(&mut json)?;
    *into = json.0;
    into.pop();
    // So every frame of every test is checked. The message must not quote one: it holds secrets.
    debug_assert!(into[start..] == serde_json::to_vec(value)?, "a frame differs from serde_json's");
    Ok(())
}

/// Every value is followed by a comma, and a closing bracket takes the place of the last.
struct Json(Vec<u8>);

impl Json {
    #[inline(always)]
    fn quote(&mut self, text: &str, then: u8) {
        // A short one is put together first, which checks the buffer's room once and not thrice.
        let mut short = [b'"'; 8];
        if let Some([_, middle @ .., _, last]) = short.get_mut(..text.len() + 3) {
            middle.copy_from_slice(text.as_bytes());
            *last = then;
            self.0.extend_from_slice(&short[..text.len() + 3]);
        } else {
            self.0.push(b'"');
            self.0.extend_from_slice(text.as_bytes());
            self.0.extend_from_slice(&[b'"', then]);
        }
    }

    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    #[inline]
    fn open(&mut self, bracket: u8) -> Result<&mut Self> {
        self.0.push(bracket);
        Ok(self)
    }

    #[inline]
    fn close(&mut self, bracket: u8) -> Result<()> {
        self.0.pop_if(|last| *last == b',');
        self.put(&[bracket, b','])
    }

    #[inline(never)]
    fn delegate(&mut self, value: impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.0, &value)?;
        self.put(b",")
    }
}

macro_rules! delegate {
    ($($method:ident: $type:ty),+) => {
        $(fn $method(self, value: $type) -> Result<()> {
            self.delegate(value)
        })+
    };
}

type Untagged = Impossible<(), Error>;

fn untagged<T>() -> Result<T> {
    Err(Error::custom("a union on the wire is tagged by a field"))
}

impl ser::Serializer for &mut Json {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Untagged;
    type SerializeTupleVariant = Untagged;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Untagged;

    delegate!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    delegate!(serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    delegate!(serialize_f32: f32, serialize_f64: f64, serialize_char: char, serialize_bytes: &[u8]);

    #[inline]
    fn serialize_u8(self, value: u8) -> Result<()> {
        if value < 10 { self.put(&[b'0' + value, b',']) } else { self.delegate(value) }
    }

    #[inline]
    fn serialize_bool(self, value: bool) -> Result<()> {
        if value { self.put(b"true,") } else { self.put(b"false,") }
    }

    #[inline(always)]
    fn serialize_str(self, text: &str) -> Result<()> {
        if text.bytes().any(|byte| byte < b' ' || byte == b'"' || byte == b'\\') {
            return self.delegate(text);
        }
        self.quote(text, b',');
        Ok(())
    }

    #[inline]
    fn serialize_unit(self) -> Result<()> {
        self.put(b"null,")
    }

    #[inline]
    fn serialize_none(self) -> Result<()> {
        self.serialize_unit()
    }

    fn serialize_unit_struct(self, _: &str) -> Result<()> {
        self.serialize_unit()
    }

    #[inline(always)]
    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Result<()> {
        self.quote(name, b',');
        Ok(())
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result<()> {
        value.serialize(self)
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Self> {
        self.open(b'[')
    }

    fn serialize_tuple(self, _: usize) -> Result<Self> {
        self.open(b'[')
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self> {
        self.open(b'{')
    }

    #[inline]
    fn serialize_struct(self, _: &str, _: usize) -> Result<Self> {
        self.open(b'{')
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Untagged> {
        untagged()
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: &str, _: u32, _: &str, _: &T) -> Result<()> {
        untagged()
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, _: &str, _: usize) -> Result<Untagged> {
        untagged()
    }

    fn serialize_struct_variant(self, _: &str, _: u32, _: &str, _: usize) -> Result<Untagged> {
        untagged()
    }
}

macro_rules! list {
    ($($kind:ident),+) => {
        $(impl ser::$kind for &mut Json {
            type Ok = ();
            type Error = Error;

            #[inline(always)]
            fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
                value.serialize(&mut **self)
            }

            #[inline]
            fn end(self) -> Result<()> {
                self.close(b']')
            }
        })+
    };
}

list!(SerializeSeq, SerializeTuple);

impl ser::SerializeStruct for &mut Json {
    type Ok = ();
    type Error = Error;

    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) -> Result<()> {
        self.quote(name, b':');
        value.serialize(&mut **self)
    }

    #[inline]
    fn end(self) -> Result<()> {
        self.close(b'}')
    }
}

impl ser::SerializeMap for &mut Json {
    type Ok = ();
    type Error = Error;

    #[inline]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        key.serialize(&mut **self)?;
        let [.., b'"', comma] = &mut self.0[..] else {
            return Err(Error::custom("a key on the wire is a string"));
        };
        *comma = b':';
        Ok(())
    }

    #[inline]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        value.serialize(&mut **self)
    }

    fn end(self) -> Result<()> {
        self.close(b'}')
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use tablee_games::{Dice, Seed};

    fn text(dice: &mut Dice) -> String {
        let letters: Vec<char> = "a,:\"\\/{}[]\n\0\u{1f}\u{7f}é\u{2028}🐈".chars().collect();
        (0..dice.below(9)).filter_map(|_| dice.pick(&letters)).collect()
    }

    fn value(dice: &mut Dice, depth: u8) -> Value {
        let length = dice.below(4);
        match dice.below(if depth == 0 { 3 } else { 6 }) {
            0 => json!([null, true, false, -1, 0.5, u64::MAX, i64::MIN])[dice.below(7)].clone(),
            1 | 2 => text(dice).into(),
            3 => (0..length).map(|_| value(dice, depth - 1)).collect(),
            _ => (0..length).map(|_| (text(dice), value(dice, depth - 1))).collect(),
        }
    }

    fn written(value: &impl serde::Serialize) -> super::Result<Vec<u8>> {
        let mut bytes = b"kept,".to_vec();
        super::write(value, &mut bytes).map(|()| bytes)
    }

    #[test]
    fn any_value_is_written_as_serde_json_writes_it() -> super::Result<()> {
        let mut dice = Dice::new(Seed::public(0), "values");
        for byte in (0..=u8::MAX).cycle().take(5000) {
            let value = (value(&mut dice, 4), byte, char::from(byte));
            let expected = format!("kept,{}", serde_json::to_string(&value)?);
            assert_eq!(String::from_utf8_lossy(&written(&value)?), expected);
        }
        Ok(())
    }

    #[test]
    fn shapes_that_the_wire_does_not_use_are_refused() {
        assert!(written(&std::collections::BTreeMap::from([(1, 2)])).is_err());
        assert!(written(&Ok::<u8, u8>(1)).is_err());
    }
}
