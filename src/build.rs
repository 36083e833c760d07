//! Builds the files under `rules/` into the library. Reading their YAML here spares every run from it.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_yaml::Value;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The fields of a rule that solving and explaining do without.
const FOR_READERS: [&str; 3] = ["description", "example", "near_miss"];

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=rules");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("rules.rs"), rules()?)?;
    fs::write(out.join("languages.rs"), languages()?)?;
    Ok(())
}

fn rules() -> Outcome<String> {
    let mut code = String::from("&[\n");
    for path in [entries_of("rules/hashi")?, entries_of("rules/stairs")?].concat() {
        let mut rule = read(&path)?;
        let whole = serde_json::to_string(&rule)?;
        rule.as_mapping_mut()
            .ok_or("a rule is a mapping")?
            .retain(|field, _| !field.as_str().is_some_and(|field| FOR_READERS.contains(&field)));
        let lean = serde_json::to_string(&rule)?;
        let path = path.display().to_string().replace('\\', "/");
        writeln!(code, "BuiltInRule {{ path: {path:?}, lean: {lean:?}, whole: {whole:?} }},")?;
    }
    Ok(code + "]")
}

fn languages() -> Outcome<String> {
    let mut code = String::from("&[\n");
    for folder in entries_of("rules/words")? {
        let name = folder.file_name().and_then(|name| name.to_str()).ok_or("a language is named in ASCII")?;
        let mut paths = entries_of(&folder)?;
        if name == "en" {
            paths.push("rules/words.yaml".into());
        }
        let files = paths.iter().map(|path| read(path)).collect::<Outcome<Vec<_>>>()?;
        let mut phrases = BTreeMap::<String, String>::new();
        for (file, path) in files.iter().zip(&paths) {
            let own = serde_yaml::from_value::<Option<BTreeMap<String, String>>>(file["phrases"].clone());
            for (key, text) in own.map_err(|why| format!("{}: {why}", path.display()))?.unwrap_or_default() {
                if phrases.insert(key.clone(), text).is_some() {
                    return Err(format!("{}: another file has the phrase {key} too", path.display()).into());
                }
            }
        }
        let field = |field: &str| {
            let value = files.iter().find_map(|file| file.get(field)).cloned();
            value.ok_or_else(|| format!("no file of {} has `{field}`", folder.display()))
        };
        let word = |name| -> Outcome<String> { Ok(serde_yaml::from_value(field(name)?)?) };
        let numbers: Vec<String> = serde_yaml::from_value(field("numbers")?)?;
        writeln!(
            code,
            "Language {{ name: {name:?}, numbers: &{numbers:?}, and: {:?}, or: {:?}, more: {:?}, phrases: &{:?} }},",
            word("and")?,
            word("or")?,
            word("more")?,
            Vec::from_iter(phrases),
        )?;
    }
    Ok(code + "]")
}

/// In name order, without hidden files.
fn entries_of(folder: impl AsRef<Path>) -> Outcome<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.retain(|path| path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")));
    paths.sort();
    Ok(paths)
}

fn read(path: &Path) -> Outcome<Value> {
    serde_yaml::from_str(&fs::read_to_string(path)?)
        .map_err(|why| format!("{}: {why}", path.display()).into())
}
