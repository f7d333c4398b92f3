//! Builds each viewer's picture up from what they may know.

use tablee_protocol::Seat;
use tablee_protocol::quantum_cat::{
    CatEvent, CatPhase, CatView, Cell, Mouse, MouseView, Power, PowerView, Rotation, Tile, Way,
};

use super::cells::Cells;
use super::table::{Table, carried};
use super::tiles::TileSet;
use super::{QuantumCat, bot, cloud, hindsight, previews, suggestion};
use crate::{Detail, Viewer};

impl QuantumCat {
    pub(super) fn view_for(&self, viewer: Viewer) -> CatView {
        let position = &self.position;
        let is_cat = viewer == Some(Seat::Cat);
        let table = if is_cat { &position.table } else { &self.shown };
        let mut view = self.view_of(table);
        view.cloud = self.shows_cloud.then(|| self.list_for(viewer, self.cloud.cells));
        if self.has_hidden() && (is_cat || table.phase == CatPhase::Over) {
            view.cat = Some(position.cat);
        }
        if table.phase == CatPhase::MiceTurn {
            view.points = Some(position.points);
        }
        if is_cat && table.phase == CatPhase::CatTurn {
            view.token = position.token;
            view.points = position.token.map(|_| position.points);
            view.no_eating = position.obstacle_to_eating(position.cat, position.points);
        }
        if viewer.is_some() && viewer == table.turn() {
            view.reach = position.reach();
            view.out_of_undos = self.undos_left == 0;
            view.suggestion = suggestion::placement(table);
        }
        view
    }

    /// The tiles that this viewer has seen turn and the others have not: those of the cat's draft.
    fn drafted_rotations(&self, viewer: Viewer) -> impl Iterator<Item = (Tile, Way)> {
        let draft = if viewer == Some(Seat::Cat) { &self.cat_log[self.published..] } else { &[] };
        draft.iter().filter_map(|event| match *event {
            CatEvent::Rotated { tile, way } => Some((tile, way)),
            _ => None,
        })
    }

    /// A public cell as it lies for this viewer.
    fn on_board_of(&self, viewer: Viewer, cell: Cell) -> Cell {
        self.drafted_rotations(viewer).fold(cell, |cell, (tile, way)| carried(cell, tile, way))
    }

    fn list_for(&self, viewer: Viewer, cells: Cells) -> Vec<Cell> {
        let turn = |cells: Cells, (tile, way)| cells.turned(tile, way);
        self.drafted_rotations(viewer).fold(cells, turn).iter().collect()
    }

    pub(super) fn add_detail(&self, view: &mut CatView, viewer: Viewer, detail: Detail) {
        if detail == Detail::Plain {
            return;
        }
        let dealt = TileSet::of(self.house.as_deref()).deal(self.maze_number, self.tunnelling);
        if self.shows_cloud {
            view.spread = Some(cloud::spread(dealt, &self.public_log));
        }
        let is_keepers_replay = detail == Detail::Hindsight && viewer == Some(Seat::Cat);
        if is_keepers_replay || self.shown.outcome.is_some() {
            view.hindsight = Some(hindsight::hindsight(dealt, &self.cat_log));
        }
        if detail == Detail::Aids {
            let mover = (viewer.is_some() && viewer == self.shown.turn()).then_some(&self.position);
            view.routes = Some(mover.map(previews::routes).unwrap_or_default());
            view.previews = Some(mover.map(previews::rotations).unwrap_or_default());
            if self.shows_cloud {
                self.add_odds(view, viewer);
            }
        }
    }

    /// Adds the danger, its odds and the cloud's, all from the public table and log.
    fn add_odds(&self, view: &mut CatView, viewer: Viewer) {
        let danger = cloud::danger(&self.shown, self.cloud.cells);
        view.danger = Some(self.list_for(viewer, danger));
        let odds = bot::Odds::of(view, &self.public_log, &self.shown, danger);
        let rounded = |cells: Cells, chances: [f32; 81]| {
            let round = |cell: Cell| (chances[cell.index()] * 1000.0).round() / 1000.0;
            cells.iter().map(|cell| (self.on_board_of(viewer, cell), round(cell))).collect()
        };
        view.risk = Some(rounded(danger, odds.risk));
        view.likelihood = Some(rounded(self.cloud.cells, odds.likelihood));
    }

    /// What anyone would see of `table`.
    fn view_of(&self, table: &Table) -> CatView {
        let rotations = Tile::ALL.into_iter().flat_map(|t| Way::BOTH.map(|way| (t, way)));
        let (quiet, draw_after) = (table.quiet_rounds(), u16::from(table.rules.quiet_rounds));
        CatView {
            phase: table.phase,
            round: table.round,
            maze: self.maze_number,
            tunnelling: self.tunnelling,
            house: self.house.clone(),
            walls: table.maze.walls.list(),
            holes: table.maze.holes.list(),
            barriers: table.maze.barriers.list(),
            cat: None,
            last_seen: table.last_seen,
            mice: (table.living_mice())
                .map(|(mouse, cell)| MouseView {
                    mouse,
                    cell,
                    resting: table.resting[mouse as usize],
                })
                .collect(),
            eaten_mice: Mouse::ALL.into_iter().filter(|&m| table.eaten[m as usize]).collect(),
            cheeses: table.cheeses.iter().collect(),
            cheeses_eaten: table.cheeses_eaten,
            bank: table.bank,
            mouse_box: table.mouse_box,
            paws: table.paws.view(),
            forced: table.forced,
            token: None,
            points: None,
            banned: rotations
                .filter(|&(tile, way)| table.rules.rotations && table.is_banned(tile, way))
                .map(|(tile, way)| Rotation { tile, way })
                .collect(),
            powers: [Power::Dig, Power::Force, Power::Reveal]
                .into_iter()
                .filter_map(|power| {
                    Some(PowerView {
                        power,
                        price: table.price(power)?,
                        obstacle: table.obstacle_to(power),
                    })
                })
                .collect(),
            reach: Vec::new(),
            no_eating: None,
            suggestion: None,
            cloud: None,
            danger: None,
            risk: None,
            likelihood: None,
            routes: None,
            previews: None,
            spread: None,
            hindsight: None,
            out_of_undos: false,
            draw_in: (2 * quiet >= draw_after && table.outcome.is_none())
                .then(|| (draw_after - quiet) as u8),
        }
    }
}
