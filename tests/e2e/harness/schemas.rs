//! Checks the bot's requests against Discord's own schemas, from `tests/schemas/`.

use std::collections::HashMap;
use std::sync::LazyLock;

use faceoff::playground::Route;
use jsonschema::Validator;
use serde_json::{Value, json};

static VALIDATORS: LazyLock<HashMap<String, Validator>> = LazyLock::new(|| {
    let extract: Value = serde_json::from_str(include_str!("../../schemas/discord-requests.json")).unwrap();
    let validators = extract["requests"].as_object().unwrap().iter().map(|(route, schema)| {
        let whole = json!({ "allOf": [schema], "components": extract["components"] });
        (route.clone(), jsonschema::draft202012::new(&whole).unwrap())
    });
    validators.collect()
});

/// What is wrong with the body of a request, if anything.
pub fn objection(route: Route, body: &Value) -> Option<String> {
    if body.is_null() {
        return None;
    }
    let Some(validator) = VALIDATORS.get(&format!("{route:?}")) else {
        return Some(format!("{route:?} takes no body, but got {body}"));
    };
    let body = as_the_schemas_want(body.clone());
    validator
        .validate(&body)
        .err()
        .map(|error| format!("{route:?} at {:?}: {error}", error.instance_path.as_str()))
}

/// Converts an upload's `id`, whose type differs between Discord's documentation and its schemas.
fn as_the_schemas_want(mut body: Value) -> Value {
    for pointer in ["/attachments", "/data/attachments"] {
        for attachment in body.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten() {
            if let Some(index) = attachment["id"].as_u64() {
                attachment["id"] = index.to_string().into();
            }
        }
    }
    body
}

#[test]
fn the_schemas_accept_a_sound_reply_and_object_to_an_unsound_one() {
    let reply = |style: u8| {
        let row = json!({ "type": 1, "components": [{ "type": 2, "style": style, "custom_id": "a" }] });
        json!({ "type": 4, "data": { "components": [row], "attachments": [{ "id": 0 }], "embeds": [] } })
    };
    assert_eq!(objection(Route::Callback, &reply(1)), None);
    assert!(objection(Route::Callback, &reply(9)).is_some());
    assert!(objection(Route::StartThread, &json!({ "name": "" })).is_some());
}
