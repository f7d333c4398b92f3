//! Solo games: their dailies, their ladders, their robot, and boards that someone lays out.

pub mod boards;
pub mod ladder;
pub mod leaderboard;
pub mod robot;
