//! An answer in the JSON that `solve` and `rice` print.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Printed {
    found: Option<bool>,
    #[serde(default)]
    gave_up: bool,
    total: Option<i64>,
    path: Value,
}

/// The answer in such an object as plain text, without the other fields' numbers. Any other
/// text stays as it is.
pub(super) fn unwrap(text: &str) -> Cow<'_, str> {
    let is_object = text.trim_start().starts_with('{');
    let Some(Ok(Printed {
        found,
        gave_up,
        total,
        path,
    })) = is_object.then(|| serde_json::from_str(text))
    else {
        return text.into();
    };
    match total {
        _ if gave_up => "".into(),
        _ if found == Some(false) => "No path".into(),
        Some(total) => format!("total: {total}\n{path}").into(),
        None => path.to_string().into(),
    }
}
