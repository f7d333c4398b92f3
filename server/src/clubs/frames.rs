//! A club's picture as text: whole, or as the rows that differ from an earlier one.

use std::collections::HashMap;
use std::hash::Hash;

use tablee_protocol::{ClubFrame, ClubLists, ClubYou, GoneRows, ServerMessage};

use super::Picture;

/// A `club` frame without `you`, which is all that differs between those who are sent it.
pub struct SharedFrame(String);

impl SharedFrame {
    fn new(picture: &Picture, lists: ClubLists, gone: Option<GoneRows>) -> Self {
        let frame = ClubFrame { facts: picture.facts.clone(), lists, gone, you: None };
        Self(ServerMessage::Club(&frame).to_json())
    }

    pub fn whole(picture: &Picture) -> Self {
        Self::new(picture, picture.lists.clone(), None)
    }

    /// Without the lists, for a page that only waits to be taken to its seat.
    pub fn brief(picture: &Picture) -> Self {
        Self::new(picture, ClubLists::default(), None)
    }

    /// `None` if they are alike.
    pub fn changes(before: &Picture, after: &Picture) -> Option<Self> {
        let (old, new) = (&before.lists, &after.lists);
        if before.facts == after.facts && old == new {
            return None;
        }
        let (members, gone_members) = differences(&old.members, &new.members, |member| &member.id);
        let (tables, gone_tables) = differences(&old.tables, &new.tables, |table| &table.room);
        let (tie_breaks, _) =
            differences(&old.tie_breaks, &new.tie_breaks, |tie_break| &tie_break.id);
        let gone = GoneRows { members: gone_members, tables: gone_tables };
        Some(Self::new(after, ClubLists { members, tables, tie_breaks }, Some(gone)))
    }

    /// For a socket whose `you` alone has changed.
    pub fn no_changes(picture: &Picture) -> Self {
        Self::new(picture, ClubLists::default(), Some(GoneRows::default()))
    }

    pub fn text_for(&self, you: Option<&ClubYou>) -> String {
        match (you, self.0.strip_suffix('}')) {
            (Some(you), Some(open)) => format!("{open},\"you\":{}}}", serde_json::json!(you)),
            _ => self.0.clone(),
        }
    }
}

/// The rows that are new or changed, and the keys of those that are gone.
fn differences<Row: Clone + PartialEq, Key: Clone + Ord + Hash>(
    old: &[Row],
    new: &[Row],
    key: impl Fn(&Row) -> &Key,
) -> (Vec<Row>, Vec<Key>) {
    let mut old: HashMap<&Key, &Row> = old.iter().map(|row| (key(row), row)).collect();
    let changed = new.iter().filter(|&row| old.remove(key(row)) != Some(row)).cloned().collect();
    let mut gone = Vec::from_iter(old.into_keys().cloned());
    gone.sort();
    (changed, gone)
}
