//! Lean frames: a `state` without the fields that are as they were in the socket's last one.
//!
//! It works on a frame's JSON, so it knows no game. It compares one viewer's frames with each
//! other, so it can tell nothing that whole ones do not.

use std::cell::Cell;
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::ops::Range;

use foldhash::quality::FixedState;
use serde::Serialize;
use serde_json::ser::Formatter;

use crate::{ServerMessage, StateFrame};

const VIEW: &[u8] = br#""view":"#;
/// In every lean frame, since they say what it is the answer to.
const ALWAYS_SENT: [&[u8]; 3] = [br#""seq":"#, br#""events_from":"#, br#""events":"#];

/// A whole `state` frame, and where its fields and their own fields lie in it.
pub struct StateText {
    pub whole: Vec<u8>,
    /// In the order in which they end, so `view` comes just after its own.
    fields: Vec<Field>,
}

struct Field {
    /// `"name":value`
    span: Range<usize>,
    is_nested: bool,
}

impl StateText {
    pub fn new(frame: &StateFrame) -> Self {
        let (mut whole, mut fields) = (Vec::with_capacity(4096), Vec::with_capacity(64));
        let length = Cell::new(0);
        let spans = Spans { length: &length, depth: 0, starts: [0; 2], fields: &mut fields };
        let text = Measured { text: &mut whole, length: &length };
        let mut serializer = serde_json::Serializer::with_formatter(text, spans);
        ServerMessage::State(frame).serialize(&mut serializer).expect("a frame is plain data");
        Self { whole, fields }
    }

    fn text_of(&self, field: &Field) -> &[u8] {
        &self.whole[field.span.clone()]
    }
}

/// What one socket was last sent. It holds hashes, since every idle socket keeps one.
#[derive(Default)]
pub struct LeanFrames {
    names: u64,
    fields: Vec<u64>,
}

impl LeanFrames {
    /// The lean frame that follows the last one given. `None` if it must be sent whole, because
    /// it has other fields than that one.
    pub fn next(&mut self, state: &StateText) -> Option<Vec<u8>> {
        let hasher = FixedState::default();
        let texts = || state.fields.iter().map(|field| state.text_of(field));
        let name = |text: &[u8]| text.iter().position(|&byte| byte == b':').unwrap_or_default();
        let names = texts().fold(0, |names, text| hasher.hash_one((names, &text[..name(text)])));
        let fields = texts().map(|text| hasher.hash_one(text)).collect();
        let before = std::mem::replace(self, Self { names, fields });
        if before.names != names {
            return None;
        }

        let mut lean = Vec::with_capacity(state.whole.len());
        lean.extend_from_slice(br#"{"type":"state","changes":true"#);
        let mut nested = Vec::new();
        for (place, field) in state.fields.iter().enumerate() {
            let (text, has_changed) =
                (state.text_of(field), self.fields[place] != before.fields[place]);
            if field.is_nested {
                nested.extend(has_changed.then_some(text));
                continue;
            }
            if text.starts_with(VIEW) {
                lean.extend_from_slice(br#","view":{"#);
                lean.extend(nested.join(&b','));
                lean.push(b'}');
            } else if has_changed || ALWAYS_SENT.iter().any(|name| text.starts_with(name)) {
                lean.push(b',');
                lean.extend_from_slice(text);
            }
            nested.clear();
        }
        lean.push(b'}');
        Some(lean)
    }
}

/// Tells [`Spans`] how much has been written, which a formatter cannot ask its writer.
struct Measured<'a> {
    text: &'a mut Vec<u8>,
    length: &'a Cell<usize>,
}

impl Write for Measured<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.text.extend_from_slice(bytes);
        self.length.set(self.text.len());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes compact JSON, and notes the fields of its first two levels.
struct Spans<'a> {
    length: &'a Cell<usize>,
    /// In objects and lists.
    depth: usize,
    starts: [usize; 2],
    fields: &'a mut Vec<Field>,
}

impl Formatter for Spans<'_> {
    fn begin_array<W: Write + ?Sized>(&mut self, text: &mut W) -> io::Result<()> {
        self.depth += 1;
        text.write_all(b"[")
    }

    fn end_array<W: Write + ?Sized>(&mut self, text: &mut W) -> io::Result<()> {
        self.depth -= 1;
        text.write_all(b"]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, text: &mut W) -> io::Result<()> {
        self.depth += 1;
        text.write_all(b"{")
    }

    fn end_object<W: Write + ?Sized>(&mut self, text: &mut W) -> io::Result<()> {
        self.depth -= 1;
        text.write_all(b"}")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, text: &mut W, first: bool) -> io::Result<()> {
        if !first {
            text.write_all(b",")?;
        }
        if let Some(start) = self.starts.get_mut(self.depth - 1) {
            *start = self.length.get();
        }
        Ok(())
    }

    fn end_object_value<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        if let Some(&start) = self.starts.get(self.depth - 1) {
            self.fields.push(Field { span: start..self.length.get(), is_nested: self.depth > 1 });
        }
        Ok(())
    }
}
