//! Reads a game's options, and names the one at fault.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use tablee_protocol::{ErrorCode, Refusal};

/// Options as they travel and are stored.
pub type Options = Map<String, Value>;

pub(crate) fn read<T: Default + Serialize + DeserializeOwned>(
    given: &Options,
) -> Result<T, Refusal> {
    let mut read = T::default();
    let mut options = write(&read);
    // One at a time, since serde does not say which field it could not read.
    for (name, value) in given {
        options.insert(name.clone(), value.clone());
        let mut is_unknown = false;
        read = serde_ignored::deserialize(&options, |_| is_unknown = true)
            .map_err(|_| Refusal::about(ErrorCode::BadOption, name))?;
        if is_unknown {
            return Err(Refusal::about(ErrorCode::UnknownOption, name));
        }
    }
    Ok(read)
}

pub(crate) fn write(options: &impl Serialize) -> Options {
    match serde_json::to_value(options) {
        Ok(Value::Object(options)) => options,
        _ => Options::new(),
    }
}
