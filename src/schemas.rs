//! Keeps the JSON Schemas under `docs/schemas/` equal to what the types say.

use std::path::Path;
use std::{env, fs};

use schemars::{Schema, schema_for};
use serde_json::json;

use crate::catalog::RuleFile;
use crate::trace::VERSION;
use crate::{Hint, Outcome, Puzzle, Rating, Repairs, Trace};

fn schemas() -> Vec<(&'static str, Schema)> {
    vec![
        ("record", schema_for!(Puzzle)),
        ("result", schema_for!(Outcome)),
        ("trace", schema_for!(Trace)),
        ("rating", schema_for!(Rating)),
        ("hint", schema_for!(Hint)),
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

#[test]
fn schemas_are_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/schemas");
    for (name, mut schema) in schemas() {
        schema.insert("title".into(), format!("hashiwise {name}").into());
        add_limits(name, &mut schema);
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
