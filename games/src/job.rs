//! A background job: slow work, such as solving a board, that the server runs for a game.

use std::time::Duration;

use serde_json::Value;

type Work = dyn FnOnce(&mut dyn FnMut() -> bool) -> Value + Send;

/// Its finding goes back to the game through [`Rules::receive`](crate::Rules::receive).
pub struct Job {
    /// A game has at most one job of each name under way.
    pub name: &'static str,
    pub budget: Duration,
    work: Box<Work>,
    shared_key: Option<String>,
}

impl Job {
    pub fn new(
        name: &'static str,
        budget: Duration,
        work: impl FnOnce(&mut dyn FnMut() -> bool) -> Value + Send + 'static,
    ) -> Self {
        Self { name, budget, work: Box::new(work), shared_key: None }
    }

    /// Jobs with the same key may all be given the finding of one of them.
    pub(crate) fn shared_as(self, key: String) -> Self {
        Self { shared_key: Some(key), ..self }
    }

    pub fn shared_key(&self) -> Option<&str> {
        self.shared_key.as_deref()
    }

    /// Games have no clock, so the caller says through `keep_going` when the budget is spent.
    pub fn run(self, keep_going: &mut dyn FnMut() -> bool) -> Value {
        (self.work)(keep_going)
    }
}
