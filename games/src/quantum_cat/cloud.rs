//! The cloud: every cell where the cat can be, worked out from public events alone.

use tablee_protocol::Seat;
use tablee_protocol::quantum_cat::{CatEvent, CatPhase, Cell, Tile, Way};

use super::cells::Cells;
use super::house::LARGEST_PAW;
use super::maze::Maze;
use super::table::Table;

/// Where the cat can be part way through a turn, by the points that it has spent on steps.
#[derive(Clone, Copy)]
pub struct Walks {
    by_points: [Cells; LARGEST_PAW as usize + 1],
    /// A forced cat may stop on these.
    walled_in: Cells,
    /// The points not spent on rotations.
    pub points: usize,
}

impl Walks {
    pub fn begin(from: Cells, points: u8, maze: &Maze) -> Self {
        let mut walks =
            Self { by_points: [Cells::NONE; _], walled_in: Cells::NONE, points: points.into() };
        walks.by_points[0] = from;
        walks.spread(maze);
        walks
    }

    fn spread(&mut self, maze: &Maze) {
        let passages = maze.for_cat();
        self.walled_in = passages.walled_in();
        for spent in 1..=self.points {
            let tunnelled = spent.checked_sub(2).map(|less| passages.tunnel(self.by_points[less]));
            self.by_points[spent] |=
                passages.step(self.by_points[spent - 1]) | tunnelled.unwrap_or_default();
        }
    }

    /// The cat spends a point on a rotation, at any moment of its walk. `maze` is the result.
    pub fn rotate(&mut self, tile: Tile, way: Way, maze: &Maze) {
        self.points = self.points.saturating_sub(1);
        for cells in &mut self.by_points[..=self.points] {
            *cells = cells.turned(tile, way);
        }
        self.spread(maze);
    }

    /// Where the turn can end. A forced cat spends every point.
    pub fn ends(&self, forced: bool) -> Cells {
        let all =
            self.by_points[..=self.points].iter().fold(Cells::NONE, |all, &cells| all | cells);
        if forced { self.by_points[self.points] | all & self.walled_in } else { all }
    }
}

#[derive(Clone, Copy)]
pub struct Cloud {
    maze: Maze,
    pub cells: Cells,
    /// The cat's turn so far, and whether it is forced.
    cat_turn: Option<(Walks, bool)>,
}

impl Cloud {
    /// Before the cat has hidden, on the maze as it was dealt.
    pub fn new(maze: Maze) -> Self {
        Self { maze, cells: Cells::NONE, cat_turn: None }
    }

    /// Follows public events.
    pub fn hear(&mut self, events: &[CatEvent]) {
        for event in events {
            match *event {
                CatEvent::Hid { .. } => self.cells = Cells::of_tile(Tile::Centre),
                CatEvent::Token { paws, forced } => {
                    self.cat_turn = Some((Walks::begin(self.cells, paws.0, &self.maze), forced));
                }
                CatEvent::Rotated { tile, way } => {
                    self.maze.rotate(tile, way);
                    self.cells = self.cells.turned(tile, way);
                    if let Some((walks, _)) = &mut self.cat_turn {
                        walks.rotate(tile, way, &self.maze);
                    }
                }
                CatEvent::TurnBegan { seat: Seat::Mice, .. } => {
                    if let Some((walks, forced)) = self.cat_turn.take() {
                        self.cells = walks.ends(forced);
                    }
                }
                CatEvent::MouseEaten { cell, .. }
                | CatEvent::Revealed { cell }
                | CatEvent::Shown { cell } => {
                    (self.cells, self.cat_turn) = (cell.into(), None);
                }
                CatEvent::Dug { wall } => self.maze.dig(wall),
                _ => {}
            }
        }
    }
}

/// If the log ends with a turn of the cat's: the cells that the cloud gained at each of its steps.
pub fn spread(dealt: Maze, public_log: &[CatEvent]) -> Vec<Vec<Cell>> {
    // A meal shrinks the cloud to one cell, so the log is heard only up to the turn's ending.
    let ends_the_turn = |event: &&CatEvent| {
        matches!(
            event,
            CatEvent::MouseEaten { .. }
                | CatEvent::PawGained
                | CatEvent::TurnBegan { seat: Seat::Mice, .. }
        )
    };
    let ending = public_log.iter().rev().take_while(ends_the_turn).count();
    let mut cloud = Cloud::new(dealt);
    cloud.hear(&public_log[..public_log.len() - ending]);
    let Some((walks, _)) = cloud.cat_turn.filter(|_| ending > 0) else { return Vec::new() };
    let mut reached = walks.by_points[0];
    let steps = walks.by_points[1..=walks.points].iter().map(|&cells| {
        let gained = cells.without(reached);
        reached |= cells;
        gained.iter().collect()
    });
    steps.collect()
}

/// The cells on which a mouse could be eaten in the cat's coming turn, rotations included.
pub fn danger(table: &Table, cloud: Cells) -> Cells {
    let mice_turned = match table.phase {
        CatPhase::MiceTurn => table.turned,
        CatPhase::CatTurn if table.round > 1 => table.opponent_turned,
        _ => return Cells::NONE,
    };
    if let Some(paws) = table.forced {
        return Walks::begin(cloud, paws.0, &table.maze).ends(true);
    }
    let table = Table { opponent_turned: mice_turned, ..*table };
    let points = table.paws.largest_face_up().0;
    let exact =
        strikes(&table, &table.maze, Walks::begin(cloud, points, &table.maze), ROTATIONS_TRIED);
    // After more rotations than were tried, few steps are left. They are allowed through any wall.
    let steps = if table.rules.rotations { points.saturating_sub(ROTATIONS_TRIED + 1) } else { 0 };
    let beyond = (0..steps).fold(cloud, |cells, _| spun(spun(cells).with_neighbours()));
    exact | beyond
}

/// Each costs sixteen times the last. The usual game has no use for more.
const ROTATIONS_TRIED: u8 = 3;

/// Wherever turning their tiles can take these cells.
fn spun(cells: Cells) -> Cells {
    let quarters =
        Tile::ALL.into_iter().filter(|&tile| tile != Tile::Centre).flat_map(|it| [it; 3]);
    quarters.fold(cells, |cells, tile| cells | cells.turned(tile, Way::Clockwise))
}

fn strikes(table: &Table, maze: &Maze, walks: Walks, rotations: u8) -> Cells {
    let mut cells = walks.ends(false);
    // A rotation carries cat and mouse together, so it helps only with a step to follow.
    if rotations == 0 || walks.points < 2 {
        return cells;
    }
    for tile in Tile::ALL.into_iter().filter(|&tile| tile != Tile::Centre) {
        for way in Way::BOTH.into_iter().filter(|&way| !table.is_banned(tile, way)) {
            let (mut maze, mut walks) = (*maze, walks);
            maze.rotate(tile, way);
            walks.rotate(tile, way, &maze);
            cells |= strikes(table, &maze, walks, rotations - 1).turned(tile, way.opposite());
        }
    }
    cells
}
