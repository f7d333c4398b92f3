//! Rebuilds whole frames from lean ones, as `docs/protocol.md` tells a client to.

use serde_json::{Value, json};

fn apply(old: &mut Value, changes: &Value) {
    for (name, change) in changes.as_object().unwrap() {
        match (old.get_mut(name).and_then(Value::as_array_mut), change.is_object()) {
            (Some(list), true) => {
                let [head, tail] =
                    ["head", "tail"].map(|end| change[end].as_u64().unwrap() as usize);
                list.splice(head..list.len() - tail, change["add"].as_array().unwrap().clone());
            }
            _ if name == "view" => apply(&mut old[name], change),
            _ if name == "changes" => {}
            _ => old[name] = change.clone(),
        }
    }
}

fn moves_in(state: &Value) -> Vec<Value> {
    let as_move = |reach: &Value| match reach.get("mouse") {
        Some(mouse) => json!({ "type": "move", "mouse": mouse, "to": reach["to"] }),
        None => json!({ "type": "move", "to": reach["to"] }),
    };
    state["view"]["reach"].as_array().into_iter().flatten().map(as_move).collect()
}

pub fn rebuilt(last: &Value, changes: &Value) -> Value {
    let mut frame = last.clone();
    if let Some(legal) = frame.get_mut("legal").and_then(Value::as_array_mut) {
        legal.drain(..moves_in(last).len());
    }
    apply(&mut frame, changes);
    let reach = frame.pointer_mut("/view/reach").and_then(Value::as_array_mut);
    for row in reach.into_iter().flatten().filter(|row| row.is_array()) {
        let mut named = json!({ "mouse": row[0], "to": row[1], "cost": row[2], "meal": row[3] });
        named.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        *row = named;
    }
    let moves = moves_in(&frame);
    if let Some(legal) = frame.get_mut("legal").and_then(Value::as_array_mut) {
        legal.splice(..0, moves);
    }
    frame
}
