//! Lean frames: a `state` without the fields that are as they were in the socket's last one.
//!
//! It works on a frame's JSON, so it knows no game. It compares one viewer's frames with each
//! other, so it can tell nothing that whole ones do not.

use std::cell::Cell;
use std::hash::{BuildHasher, Hasher};
use std::io::{self, Write};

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

#[derive(Clone, Copy, Default)]
struct Field {
    /// `"name":value` runs from `start` to `end`.
    start: u32,
    value_start: u32,
    end: u32,
    is_nested: bool,
}

impl StateText {
    pub fn new(frame: &StateFrame) -> Self {
        let (mut fields, length) = (Vec::with_capacity(60), Cell::new(0));
        let spans =
            Spans { length: &length, depth: 0, open: Default::default(), fields: &mut fields };
        let text = Measured { text: Vec::with_capacity(8192), length: &length };
        let mut serializer = serde_json::Serializer::with_formatter(text, spans);
        ServerMessage::State(frame).serialize(&mut serializer).expect("a frame is plain data");
        Self { whole: serializer.into_inner().text, fields }
    }

    fn name_of(&self, field: &Field) -> &[u8] {
        &self.whole[field.start as usize..field.value_start as usize]
    }

    fn text_of(&self, field: &Field) -> &[u8] {
        &self.whole[field.start as usize..field.end as usize]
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
        let mut names = hasher.build_hasher();
        self.fields.resize(state.fields.len(), 0);

        let mut lean = Vec::with_capacity(state.whole.len());
        lean.extend_from_slice(br#"{"type":"state","changes":true"#);
        let mut view = Vec::new();
        for (field, last) in state.fields.iter().zip(&mut self.fields) {
            let (name, text) = (state.name_of(field), state.text_of(field));
            names.write(name);
            let mut has_changed = || {
                let hash = hasher.hash_one(text);
                std::mem::replace(last, hash) != hash
            };
            if field.is_nested {
                view.extend(has_changed().then_some(text));
                continue;
            }
            if name == VIEW {
                lean.extend_from_slice(br#","view":{"#);
                for (place, text) in view.iter().enumerate() {
                    lean.extend((place > 0).then_some(b','));
                    lean.extend_from_slice(text);
                }
                lean.push(b'}');
            } else if ALWAYS_SENT.contains(&name) || has_changed() {
                lean.push(b',');
                lean.extend_from_slice(text);
            }
            view.clear();
        }
        lean.push(b'}');
        (std::mem::replace(&mut self.names, names.finish()) == self.names).then_some(lean)
    }
}

/// Tells [`Spans`] how much has been written, which a formatter cannot ask its writer.
struct Measured<'a> {
    text: Vec<u8>,
    length: &'a Cell<u32>,
}

impl Write for Measured<'_> {
    /// A frame is hundreds of short names, and a copy of known length needs no call.
    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        match *bytes {
            [a] => self.text.push(a),
            [a, b] => self.text.extend_from_slice(&[a, b]),
            [a, b, c] => self.text.extend_from_slice(&[a, b, c]),
            [a, b, c, d] => self.text.extend_from_slice(&[a, b, c, d]),
            _ => self.text.extend_from_slice(bytes),
        }
        self.length.set(self.text.len() as u32);
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes compact JSON, and notes the fields of its first two levels.
struct Spans<'a> {
    length: &'a Cell<u32>,
    /// In objects and lists.
    depth: usize,
    /// The field that is being written at each of those levels.
    open: [Field; 2],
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
        if let Some(field) = self.open.get_mut(self.depth - 1) {
            field.start = self.length.get();
        }
        Ok(())
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, text: &mut W) -> io::Result<()> {
        text.write_all(b":")?;
        if let Some(field) = self.open.get_mut(self.depth - 1) {
            field.value_start = self.length.get();
        }
        Ok(())
    }

    fn end_object_value<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        if let Some(&field) = self.open.get(self.depth - 1) {
            self.fields.push(Field { end: self.length.get(), is_nested: self.depth > 1, ..field });
        }
        Ok(())
    }
}
