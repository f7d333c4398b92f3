//! The list of games. It is the one place in the Rust code that a new game is added to.

use serde::{Deserialize, Serialize};
use ts_rs::{TS, TypeVisitor};

use crate::Scene;

/// Calls `$with!` on the list. Each line names a game's type in `games`, its module both there and
/// here, and its types on the wire.
#[macro_export]
macro_rules! games {
    ($with:ident) => {
        $with! {
            QuantumCat in quantum_cat: CatOptions, CatView, CatAction, CatEvent;
            BouclesDuel in boucles: DuelOptions, DuelView, DuelAction, DuelEvent;
            Boucles in boucles: BouclesOptions, BouclesView, BouclesAction, BouclesEvent;
            Shunt in shunt: ShuntOptions, ShuntView, ShuntAction, ShuntEvent;
        }
    };
}

macro_rules! declare {
    ($($game:ident in $module:ident: $options:ident, $view:ident, $action:ident, $event:ident;)*) => {
        $(use crate::$module::{$action, $event, $options, $view};)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
        #[serde(rename_all = "snake_case")]
        pub enum GameKind {
            $($game),*
        }

        #[derive(Clone, Debug, PartialEq, Serialize, TS)]
        #[serde(tag = "game", rename_all = "snake_case")]
        #[allow(clippy::large_enum_variant, reason = "the largest is the usual one")]
        pub enum Picture {
            $($game(Scene<$view, $action, $event>)),*
        }

        $(impl From<Scene<$view, $action, $event>> for Picture {
            fn from(scene: Scene<$view, $action, $event>) -> Self {
                Self::$game(scene)
            }
        })*

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$game),*];

            /// For TypeScript. A game's other types are found through [`Picture`].
            pub fn visit_options(visitor: &mut impl TypeVisitor) {
                $(visitor.visit::<$options>();)*
            }
        }
    };
}

games!(declare);

impl GameKind {
    /// As on the wire and in the store.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }
}
