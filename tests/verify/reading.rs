//! The forms that a stored trace may take, and what is said of anything else.

use hashiwise::{Trace, TraceReader, render, verify};
use serde_json::json;

use crate::forged::{ring, staircase, with};

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Trace, String>> {
    TraceReader::new(bytes.as_ref(), "t").map(|read| read.map_err(|error| error.to_string())).collect()
}

fn traces() -> [Trace; 2] {
    // The name and the text hold all that could be mistaken for the end of a trace.
    let awkward = [("/id", json!("12")), ("/steps/1/text", json!("}\" \\ → [\n---\n- {\n"))];
    [with(ring(), &awkward), with(staircase(), &[("/id", json!("b"))])]
        .map(|trace| serde_json::from_value(trace).unwrap())
}

#[test]
fn every_form_gives_the_same_traces() {
    let traces = traces();
    let json = traces.each_ref().map(|trace| serde_json::to_string(trace).unwrap());
    let pretty = traces.each_ref().map(|trace| serde_json::to_string_pretty(trace).unwrap());
    let yaml = traces.each_ref().map(|trace| render::yaml(trace).unwrap());
    let items = |margin: &str| {
        let item = |text: &String| format!("{margin}- {}\n", text.replace('\n', &format!("\n{margin}  ")));
        yaml.iter().map(item).collect::<String>()
    };
    let forms = [
        json.join("\n"),
        json.concat(),
        format!("# stored\n\n{}\n\n", json.join("\n\n")),
        pretty.join("\n"),
        format!("[{}]", json.join(",")),
        format!("[\n{}\n]\n", pretty.join(",\n")),
        yaml.join("---\n"),
        format!("%YAML 1.2\n---\n{}...\n", yaml.join("...\n---\n")),
        format!("--- {}\n---\n{}", json[0], yaml[1]),
        yaml.concat(),
        format!("```json\n// first\n{}\n```\n```yaml\n{}```\n", json[0], yaml[1]),
        items(""),
        items("  "),
    ];
    for form in forms {
        let windows = format!("\u{feff}{}", form.replace('\n', "\r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [form.clone().into_bytes(), windows.into_bytes(), utf16] {
            assert_eq!(read(bytes), traces.clone().map(Ok), "{form}");
        }
    }
}

#[test]
fn a_long_trace_is_read_whole() {
    let text = "→".repeat(400_000);
    let line = with(ring(), &[("/steps/1/text", json!(text))]).to_string();
    assert_eq!(read(line)[0].as_ref().unwrap().steps[1].text, text);
}

#[test]
fn a_bad_trace_costs_only_itself() {
    let good = serde_json::to_string(&traces()[1]).unwrap();
    let advice = "expected the output of `explain --format json` or `yaml`";
    let later = "the trace is of version 2, and this release reads only version 1; upgrade hashiwise";
    let cases = [
        (r#"{"version":1,"id":"cut sh"#, "line 2, column 26: the JSON is cut short".to_owned()),
        (r#"{"version":1,"steps":["#, "the JSON is cut short".into()),
        (
            r#"{"é":1,"steps":5,"puzzle":{}}"#,
            "line 2, column 16: bad trace: invalid type: integer `5`".into(),
        ),
        ("2.2/.../2.2", format!("line 2, column 1: this is no trace; {advice}")),
        (r#"{"grid":["2.2"]}"#, format!("this has no `steps`; {advice}")),
        (r#"{"id":"x","error":"row 2 is short"}"#, "this is an error, not a trace: row 2 is short".into()),
        (r#"{"version":2,"steps":{"changed":true}}"#, later.into()),
        (&good.replace("\"version\":1", "\"version\":2"), later.into()),
        ("version: 2\nsteps: changed", later.into()),
        (&format!("{{\"a\":{}", "[".repeat(200_000)), "nest deeper than the limit".into()),
        (&format!("steps: {}", "[".repeat(200_000)), "nest deeper than the limit".into()),
    ];
    for (bad, complaint) in cases {
        let results = read(format!("{good}\n{bad}\n{good}\n"));
        assert!(
            matches!(&results[..], [Ok(_), Err(said), Ok(_)] if said.contains(&complaint)),
            "{complaint}: {:?}",
            results.get(1)
        );
    }
}

#[test]
fn input_without_a_trace_is_an_error() {
    for empty in ["", "\n", "[]", "---\n# nothing\n"] {
        assert!(matches!(&read(empty)[..], [Err(said)] if said.starts_with("t: there is no trace here")));
    }
    assert_eq!(
        read([0x1f, 0x8b, 8, 0]),
        [Err("t: no trace: this file is compressed; unpack it first".into())]
    );
    let unclosed = read(format!("[{},", ring()));
    assert!(matches!(&unclosed[..], [Ok(_), Err(said)] if said.ends_with("cut short; expected its `]`")));
}

/// These files were written by the first release. Never regenerate them.
#[test]
fn stored_traces_of_version_1_open_and_verify() {
    let json = read(include_bytes!("stored/version-1.jsonl"));
    assert_eq!(json, read(include_bytes!("stored/version-1.yaml")));
    assert_eq!(json.len(), 7);
    for trace in json.into_iter().map(Result::unwrap) {
        let found = verify(&trace);
        assert!(found.is_valid(), "{}: {found}", trace.outcome.id);
    }
}
