//! Lean frames: what has changed in a frame since the last that a socket was sent.
//!
//! They compare one viewer's frames with each other, so they can tell nothing that whole ones do not.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::boucles::{BouclesView, DuelView, Layout};
use crate::quantum_cat::{CatView, Reach};
use crate::shunt::ShuntView;
use crate::{Picture, RoomFrame, Scene, StateFrame};

trait Fields {
    fn write_changes<Map: SerializeMap>(
        &self,
        before: &Self,
        map: &mut Map,
    ) -> Result<(), Map::Error>;

    /// Changes cannot say that a field is no longer there.
    fn has_every_field_of(&self, before: &Self) -> bool;
}

/// Names every field of a type, so that a new one does not compile until it is here.
///
/// `optional` fields are left out of a whole frame while they are `None`.
macro_rules! fields {
    ($type:ident {
        values: $($value:ident $(as $name:literal)?),*;
        lists: $($list:ident),*;
        $(rows: $rows:ident;)?
        $(optional: $($optional:ident),*;)?
        $(flattened: $flattened:ident;)?
    }) => {
        impl Fields for $type {
            fn write_changes<Map: SerializeMap>(&self, before: &Self, map: &mut Map) -> Result<(), Map::Error> {
                let Self { $($value,)* $($list,)* $($rows,)? $($($optional,)*)? $($flattened)? } = self;
                $(write_value(map, [$($name,)? stringify!($value)][0], $value, &before.$value)?;)*
                $(write_list(map, stringify!($list), $list.items(), before.$list.items())?;)*
                $(write_list(map, stringify!($rows), Some(&rows($rows)), Some(&rows(&before.$rows)))?;)?
                $($(write_value(map, stringify!($optional), $optional, &before.$optional)?;)*)?
                $($flattened.write_changes(&before.$flattened, map)?;)?
                Ok(())
            }

            fn has_every_field_of(&self, _before: &Self) -> bool {
                true $($(&& (self.$optional.is_some() || _before.$optional.is_none()))*)?
            }
        }
    };
}

fields!(RoomFrame {
    values: room, game, rules, options, clock, access, phase, game_number, drawn_games, rematch,
        challenge, club, one_device, you;
    lists: seats, spectators, absent_spectators;
});
fields!(CatView {
    values: phase, round, maze, tunnelling, cat, last_seen, cheeses_eaten, bank, mouse_box as "box",
        forced, token, points, no_eating, suggestion, draw_in, out_of_undos;
    lists: walls, holes, barriers, mice, eaten_mice, cheeses, paws, banned, powers, cloud;
    rows: reach;
    optional: danger, risk, likelihood, hindsight;
});
fields!(DuelView {
    values: ends;
    lists: cells, offer, queue, ghosts;
});
fields!(Layout {
    values: board, loops, changed;
    lists: cells;
});
fields!(BouclesView {
    values: start, par, hints_used, hint, thinking, solution;
    lists: ;
    flattened: layout;
});
fields!(ShuntView {
    values: score, line, uncouples, places, ready, last_chance, shipped, to_next_line, longest_chain,
        actions, ranked_score, ranked_actions_left;
    lists: train, queue;
    optional: pace;
});

/// Without its names, which would be most of a lean frame.
fn rows(reach: &[Reach]) -> Vec<impl Serialize + PartialEq + use<>> {
    reach.iter().map(|&Reach { mouse, to, cost, meal }| (mouse, to, cost, meal)).collect()
}

/// A list, or a field that is a list or null.
trait List<Item> {
    fn items(&self) -> Option<&[Item]>;
}

impl<Item> List<Item> for Vec<Item> {
    fn items(&self) -> Option<&[Item]> {
        Some(self)
    }
}

impl<Item> List<Item> for Option<Vec<Item>> {
    fn items(&self) -> Option<&[Item]> {
        self.as_deref()
    }
}

/// Stands for a list: the old one's first `head` items, then `add`, then its last `tail` items.
#[derive(serde::Serialize)]
struct Splice<'a, Item> {
    head: usize,
    add: &'a [Item],
    tail: usize,
}

fn write_value<Map: SerializeMap, Value: Serialize + PartialEq>(
    map: &mut Map,
    name: &str,
    now: &Value,
    before: &Value,
) -> Result<(), Map::Error> {
    if now == before { Ok(()) } else { map.serialize_entry(name, now) }
}

fn write_list<Map: SerializeMap, Item: Serialize + PartialEq>(
    map: &mut Map,
    name: &str,
    now: Option<&[Item]>,
    before: Option<&[Item]>,
) -> Result<(), Map::Error> {
    let (Some(now), Some(before)) = (now, before) else {
        return write_value(map, name, &now, &before);
    };
    let is_same = |(new, old): &(&Item, &Item)| new == old;
    let head = now.iter().zip(before).take_while(is_same).count();
    let tail =
        now[head..].iter().rev().zip(before[head..].iter().rev()).take_while(is_same).count();
    match head + tail {
        kept if kept == now.len() && kept == before.len() => Ok(()),
        0 => map.serialize_entry(name, now),
        _ => map.serialize_entry(name, &Splice { head, add: &now[head..now.len() - tail], tail }),
    }
}

/// A value, and the one before it.
struct Changes<'a, T>(&'a T, &'a T);

impl<T: Fields> Serialize for Changes<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.0.write_changes(self.1, &mut map)?;
        map.end()
    }
}

#[derive(serde::Serialize)]
#[serde(tag = "type", rename = "room")]
struct RoomChanges<'a> {
    changes: bool,
    #[serde(flatten)]
    fields: Changes<'a, RoomFrame>,
}

impl RoomFrame {
    /// The lean frame that turns `before` into this one.
    pub fn changes_since<'a>(&'a self, before: &'a Self) -> impl Serialize {
        RoomChanges { changes: true, fields: Changes(self, before) }
    }
}

/// Runs `$body` on two pictures' scenes if they are of one game, and otherwise gives `$otherwise`.
macro_rules! with_scenes {
    ($pictures:expr, |$now:ident, $before:ident| $body:expr, $otherwise:expr) => {
        match $pictures {
            (Picture::QuantumCat($now), Picture::QuantumCat($before)) => $body,
            (Picture::BouclesDuel($now), Picture::BouclesDuel($before)) => $body,
            (Picture::Boucles($now), Picture::Boucles($before)) => $body,
            (Picture::Shunt($now), Picture::Shunt($before)) => $body,
            _ => $otherwise,
        }
    };
}

impl Picture {
    /// How many of the first legal actions only repeat `view.reach`.
    fn moves_in_view(&self) -> usize {
        if let Self::QuantumCat(scene) = self { scene.view.reach.len() } else { 0 }
    }
}

struct StateChanges<'a>(&'a StateFrame, &'a StateFrame);

fn write_scene<Map: SerializeMap, View: Fields, Action: Serialize + PartialEq, Event: Serialize>(
    map: &mut Map,
    [now, before]: [&Scene<View, Action, Event>; 2],
    [moves, moves_before]: [usize; 2],
) -> Result<(), Map::Error> {
    map.serialize_entry("view", &Changes(&now.view, &before.view))?;
    write_list(map, "legal", now.legal.get(moves..), before.legal.get(moves_before..))?;
    map.serialize_entry("events_from", &now.events_from)?;
    map.serialize_entry("events", &now.events)
}

impl Serialize for StateChanges<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let StateFrame { seat, seq, game_number, turn, outcome, clocks, picture } = self.0;
        let before = self.1;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("type", "state")?;
        map.serialize_entry("changes", &true)?;
        map.serialize_entry("seq", seq)?;
        write_value(&mut map, "seat", seat, &before.seat)?;
        write_value(&mut map, "game_number", game_number, &before.game_number)?;
        write_value(&mut map, "turn", turn, &before.turn)?;
        write_value(&mut map, "outcome", outcome, &before.outcome)?;
        write_value(&mut map, "clocks", clocks, &before.clocks)?;
        let moves = [picture, &before.picture].map(Picture::moves_in_view);
        with_scenes!(
            (picture, &before.picture),
            |now, old| write_scene(&mut map, [now, old], moves)?,
            ()
        );
        map.end()
    }
}

impl StateFrame {
    /// The lean frame that turns `before` into this one, unless only a whole one can.
    pub fn changes_since<'a>(&'a self, before: &'a Self) -> Option<impl Serialize> {
        let pictures = (&self.picture, &before.picture);
        let follows =
            with_scenes!(pictures, |now, old| now.view.has_every_field_of(&old.view), false);
        follows.then_some(StateChanges(self, before))
    }

    /// Frees what the next [`Self::changes_since`] does not compare, since a socket keeps this while idle.
    pub fn drop_events(&mut self) {
        match &mut self.picture {
            Picture::QuantumCat(scene) => scene.events = Vec::new(),
            Picture::BouclesDuel(scene) => scene.events = Vec::new(),
            Picture::Boucles(scene) => scene.events = Vec::new(),
            Picture::Shunt(scene) => scene.events = Vec::new(),
        }
    }
}
