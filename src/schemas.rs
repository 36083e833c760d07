//! Keeps the JSON Schemas under `docs/schemas/` equal to what the types say.

use std::path::Path;
use std::{env, fs};

use schemars::{Schema, schema_for};
use serde_json::json;

use crate::catalog::RuleFile;
use crate::data::puzzle::Puzzle;
use crate::data::trace::{Deductions, Hint, Outcome, Rating, Repairs, Trace, VERSION};

fn schemas() -> Vec<(&'static str, Schema)> {
    vec![
        ("record", schema_for!(Puzzle)),
        ("result", schema_for!(Outcome)),
        ("trace", schema_for!(Trace)),
        ("rating", schema_for!(Rating)),
        ("hint", schema_for!(Hint)),
        ("deductions", schema_for!(Deductions)),
        ("repairs", schema_for!(Repairs)),
        ("rule", schema_for!(RuleFile)),
    ]
}

/// Adds what is checked after reading, and so does not show in the types.
fn add_limits(name: &str, schema: &mut Schema) {
    if let Some(version) = schema.pointer_mut("/properties/version") {
        version["const"] = VERSION.into();
    }
    if let Some(record) = schema.pointer_mut(if name == "record" { "" } else { "/$defs/Puzzle" }) {
        record["oneOf"] = json!([{"required": ["grid"]}, {"required": ["stairs"]}]);
        let keys = &mut record["properties"];
        keys["grid"]["minItems"] = 1.into();
        keys["stairs"]["minItems"] = 1.into();
        keys["stairs"]["items"]["minimum"] = 1.into();
        keys["max_bridges"]["minimum"] = 1.into();
        keys["max_bridges"]["maximum"] = 4.into();
    }
}

/// A line of output may stand for a puzzle that could not be read.
fn allow_error_line(schema: &mut Schema) {
    let required = schema.remove("required").unwrap_or(json!([]));
    schema.insert("anyOf".into(), json!([{"required": required}, {"required": ["id", "error"]}]));
    if let Some(keys) = schema.get_mut("properties") {
        keys["error"] = json!({
            "description": "Why the puzzle could not be read. Such a line has only this and `id`.",
            "type": "string",
        });
    }
}

/// A record that is read may say things in more ways than one that is written.
fn allow_every_spelling(schema: &mut Schema) {
    let cells = json!({"type": "array", "items": {"type": ["number", "string", "null"]}});
    let numbers =
        json!({"type": "array", "items": {"type": "integer", "minimum": 0}, "minItems": 5, "maxItems": 5});
    let moves = |what: &str| json!({"description": what, "type": "array", "items": numbers});
    let lists = ["board", "puzzle", "matrix", "islands"].map(|key| json!({"required": [key]}));
    let one_of = schema.remove("oneOf");
    schema.insert("anyOf".into(), [&[json!({"oneOf": one_of})], &lists[..]].concat().into());
    let Some(keys) = schema.get_mut("properties") else { return };
    keys["id"]["type"] = json!(["string", "number", "boolean", "null"]);
    keys["grid"]["type"] = json!(["array", "string", "null"]);
    keys["grid"]["items"] = json!({"anyOf": [{"type": "string"}, cells]});
    keys["stairs"]["type"] = json!(["array", "string", "null"]);
    keys["played"] = moves("A player's bridges, as rows of `[x1, y1, x2, y2, least]`.");
    keys["marks"] = moves("A player's marks, as rows of `[x1, y1, x2, y2, most]`.");
    keys["doubts"] = json!({
        "description": "For a puzzle that was read from a picture: the cells that are not sure, as `[x, y]`.",
    });
    keys["islands"] = json!({
        "description": "In place of `grid`: each island as `[x, y, clue]` or as an object with such keys.",
    });
}

#[test]
fn schemas_are_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/schemas");
    for (name, mut schema) in schemas() {
        schema.insert("title".into(), format!("hashiwise {name}").into());
        add_limits(name, &mut schema);
        match name {
            "record" => allow_every_spelling(&mut schema),
            "rule" => {}
            _ => allow_error_line(&mut schema),
        }
        let path = folder.join(format!("{name}.json"));
        let fresh = serde_json::to_string_pretty(&schema).unwrap() + "\n";
        if env::var_os("UPDATE_SCHEMAS").is_some() {
            fs::write(&path, &fresh).unwrap();
        }
        let stored = fs::read_to_string(&path).unwrap_or_default();
        let advice = "is out of date; run `UPDATE_SCHEMAS=1 cargo test --lib schemas`";
        assert!(stored.lines().eq(fresh.lines()), "{} {advice}", path.display());
    }
}
