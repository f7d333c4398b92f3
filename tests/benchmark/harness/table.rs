//! Two players who follow a script, and check that each frame that it promises comes.

use std::sync::Arc;
use std::time::Instant;

use tablee_tests::PATIENCE;
use tokio::time::timeout;

use crate::Fallible;
use crate::line::Line;
use crate::script::Script;
use crate::seating::Door;
use crate::server::Kind;
use crate::tally::Tally;

struct Player {
    line: Line,
    seq: u32,
}

impl Player {
    /// The size of the next state, and when it came.
    async fn state(&mut self) -> Fallible<(usize, Instant)> {
        let frame = self.line.state().await?;
        if frame.seq() != Some(self.seq) {
            return Err(format!("a state has seq {:?}, not {}", frame.seq(), self.seq).into());
        }
        Ok((frame.bytes(), Instant::now()))
    }
}

pub struct Table {
    kind: Kind,
    /// The cat, then the mice.
    players: [Player; 2],
    script: Arc<Script>,
    next_step: usize,
    pub tally: Tally,
}

impl Table {
    pub async fn open(door: &Door, number: usize, script: Arc<Script>) -> Fallible<Self> {
        let lines = timeout(PATIENCE, door.seat_two(number, script.maze)).await;
        let players = lines.map_err(|_| "a game never began")??.map(|line| Player { line, seq: 0 });
        Ok(Self { kind: door.kind, players, script, next_step: 0, tally: Tally::default() })
    }

    /// Plays one action, and waits for its frames. They are timed from `due`, if it is given.
    pub async fn act(&mut self, due: Option<Instant>) -> Fallible {
        let step = &self.script.steps[self.next_step];
        let [cat, mice] = &mut self.players;
        let (mover, opponent) = if step.side == 0 { (cat, mice) } else { (mice, cat) };
        let (seq, action, sizes) = (mover.seq, &step.action, step.sizes);
        let message = match self.kind {
            Kind::Tablee => format!(r#"{{"type":"act","seq":{seq},"action":{action}}}"#),
            _ => format!(r#"{{"seq":{seq},"action":{action},"sizes":{sizes:?}}}"#),
        };
        mover.line.send(message).await?;
        mover.seq += 1;
        let shown =
            async { if sizes[1] > 0 { opponent.state().await.map(Some) } else { Ok(None) } };
        let frames = timeout(PATIENCE, async { tokio::try_join!(mover.state(), shown) }).await;
        let (receipt, shown) =
            frames.map_err(|_| "a receipt or an opponent's frame was lost")??;

        let tally = &mut self.tally;
        tally.actions += 1;
        tally.frames += 1 + usize::from(shown.is_some());
        tally.bytes += receipt.0 + shown.map_or(0, |(bytes, _)| bytes);
        tally.scripted_bytes += sizes[0] + sizes[1];
        if let Some(due) = due {
            tally.to_receipt.push(receipt.1 - due);
            tally.to_opponent.extend(shown.map(|(_, came)| came - due));
        }
        self.next_step += 1;
        Ok(())
    }

    /// Starts the script again if it has ended. Only Tablée has any work to do for that.
    pub async fn rematch_if_over(&mut self) -> Fallible {
        if self.next_step < self.script.steps.len() {
            return Ok(());
        }
        self.next_step = 0;
        self.players.swap(0, 1);
        if self.kind == Kind::Tablee {
            for player in &mut self.players {
                player.line.send(r#"{"type":"rematch","keep_board":true}"#).await?;
            }
            let [cat, mice] = &mut self.players;
            let begun = timeout(PATIENCE, async { tokio::try_join!(cat.state(), mice.state()) });
            begun.await.map_err(|_| "a rematch never began")??;
        }
        Ok(())
    }

    /// Keeps answering pings until `event`. No state may come meanwhile.
    pub async fn idle_until<T>(&mut self, event: impl Future<Output = T>) -> Fallible<T> {
        let [cat, mice] = &mut self.players;
        let stray = tokio::select! {
            biased;
            happened = event => return Ok(happened),
            frame = cat.line.state() => frame,
            frame = mice.line.state() => frame,
        };
        stray.and(Err("a state came that no action called for".into()))
    }
}
