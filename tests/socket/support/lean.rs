//! Rebuilds whole frames from lean ones, as `docs/protocol.md` tells a client to.

use serde_json::Value;

pub fn rebuilt(last: &Value, changes: &Value) -> Value {
    let mut frame = last.clone();
    for (name, value) in changes.as_object().unwrap() {
        match name.as_str() {
            "changes" => {}
            "view" => frame[name] = rebuilt(&last[name], value),
            _ => frame[name] = value.clone(),
        }
    }
    frame
}
