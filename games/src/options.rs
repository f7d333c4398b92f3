//! Reads a game's options, and names the one at fault.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tablee_protocol::{ErrorCode, Refusal};

use crate::Rules;

/// Options as they travel and are stored.
pub type Options = Map<String, Value>;

pub(crate) fn read<R: Rules>(given: &Options) -> Result<R::Options, Refusal> {
    let mut read = R::Options::default();
    let mut options = write(&read);
    options.extend(R::OMITTED_OPTIONS.iter().map(|&name| (name.into(), Value::Null)));
    // One at a time, since serde does not say which field it could not read.
    for (name, value) in given {
        let slot =
            options.get_mut(name).ok_or_else(|| Refusal::about(ErrorCode::UnknownOption, name))?;
        slot.clone_from(value);
        read = R::Options::deserialize(&options)
            .map_err(|_| Refusal::about(ErrorCode::BadOption, name))?;
    }
    Ok(read)
}

pub(crate) fn write(options: &impl Serialize) -> Options {
    match serde_json::to_value(options) {
        Ok(Value::Object(options)) => options,
        _ => Options::new(),
    }
}
