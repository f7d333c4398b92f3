//! Reads a game's options, and names the one at fault.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use tablee_protocol::{ErrorCode, Refusal};

/// Options as they travel and are stored.
pub type Options = Map<String, Value>;

pub(crate) fn read<T: Default + Serialize + DeserializeOwned>(
    given: &Options,
) -> Result<T, Refusal> {
    let mut options = write(&T::default());
    options.extend(given.clone());
    let mut unknown = None;
    // A `?` in a path stands for an `Option`.
    let mut note = |path: serde_ignored::Path| {
        unknown.get_or_insert_with(|| path.to_string().replace(".?", ""));
    };
    let read =
        serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&options, &mut note))
            .map_err(|error| Refusal::about(ErrorCode::BadOption, &error.path().to_string()))?;
    unknown.map_or(Ok(read), |name| Err(Refusal::about(ErrorCode::UnknownOption, &name)))
}

pub(crate) fn write(options: &impl Serialize) -> Options {
    match serde_json::to_value(options) {
        Ok(Value::Object(options)) => options,
        _ => Options::new(),
    }
}
