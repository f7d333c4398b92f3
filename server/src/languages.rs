//! The client's Fluent files, from which alerts and link previews take their words.

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use tablee_protocol::GameKind;
use unicode_bidi::{BidiClass, bidi_class};

const ENGLISH: &str = "en";
const SHELL: &str = "shell";

/// A language's files, by their names without `.ftl`.
type Files = HashMap<String, FluentBundle<FluentResource>>;

static LANGUAGES: LazyLock<HashMap<String, Files>> = LazyLock::new(|| {
    let mut languages = HashMap::<_, Files>::new();
    for (path, bytes) in tablee_client::language_files() {
        let Some((tag, file)) = path.strip_suffix(".ftl").and_then(|it| it.split_once('/')) else {
            continue;
        };
        let bundle = bundle(tag, String::from_utf8_lossy(&bytes).into());
        languages.entry(tag.to_lowercase()).or_default().insert(file.into(), bundle);
    }
    languages
});

fn bundle(tag: &str, source: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    // The client's build has refused a file that is not Fluent.
    bundle
        .add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(read, _)| read));
    bundle
}

#[derive(Clone, Copy)]
pub struct Language(&'static str);

impl Language {
    /// The first that we have of tags such as `de-AT`, or else English.
    pub fn among<'t>(wanted: impl IntoIterator<Item = &'t str>) -> Self {
        let known = |tag: &str| LANGUAGES.get_key_value(tag).map(|(tag, _)| tag.as_str());
        let found = wanted.into_iter().find_map(|tag| {
            let tag = tag.trim().replace('_', "-").to_lowercase();
            known(&tag).or_else(|| known(tag.split('-').next()?))
        });
        Self(found.unwrap_or(ENGLISH))
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    pub fn say(self, id: &str, values: &[(&str, &str)]) -> Option<String> {
        self.message(SHELL, id, values)
    }

    /// Variants of a game share a file: `boucles_duel` reads `boucles.ftl`.
    pub fn say_of(self, game: GameKind, id: &str) -> Option<String> {
        let name = game.name().replace('_', "-");
        self.message(&name, id, &[]).or_else(|| self.message(name.split('-').next()?, id, &[]))
    }

    fn message(self, file: &str, id: &str, values: &[(&str, &str)]) -> Option<String> {
        let values: FluentArgs = values.iter().map(|&(name, it)| (name, isolated(it))).collect();
        [self.0, ENGLISH].into_iter().find_map(|tag| {
            let bundle = LANGUAGES.get(tag)?.get(file)?;
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into())
        })
    }
}

/// Keeps a right-to-left name from reordering the words around it. Fluent would do this to every
/// value, and some chat apps draw the marks as boxes.
fn isolated(value: &str) -> String {
    match value.chars().any(|c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL)) {
        true => format!("\u{2068}{value}\u{2069}"),
        false => value.into(),
    }
}
