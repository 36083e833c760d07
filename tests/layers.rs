//! Each module imports only from the layers under it, and no files import each other in a circle.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

/// From the bottom up, as in `docs/architecture.md`.
const LAYERS: &str = "data logic wording kinds catalog solver verify read tools render bindings schemas";

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The library's source without its tests and comments, by module path.
fn modules() -> BTreeMap<Vec<String>, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut modules = BTreeMap::new();
    for file in files_in(&root).into_iter().filter(|file| file.extension().is_some_and(|end| end == "rs")) {
        let stem = file.strip_prefix(&root).unwrap().with_extension("");
        let path: Vec<String> = stem
            .iter()
            .map(|part| part.to_string_lossy().into_owned())
            .filter(|part| part != "mod")
            .collect();
        if !["cli", "lib", "build"].contains(&path[0].as_str()) && path[path.len() - 1] != "tests" {
            let text = fs::read_to_string(&file).unwrap().replace("\r\n", "\n");
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            modules.insert(
                path,
                code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"),
            );
        }
    }
    modules
}

/// The first names after each `prefix`: `a` for `crate::a::B`, and both for `crate::{a, b::C}`.
fn names_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let name = |text: &'a str| {
        text.trim_start().split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').next().unwrap()
    };
    let mut names = Vec::new();
    for rest in code.split(prefix).skip(1) {
        match rest.strip_prefix('{') {
            Some(list) => names.extend(list.split('}').next().unwrap().split(',').map(name)),
            None => names.push(name(rest)),
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

fn upward_imports(modules: &BTreeMap<Vec<String>, String>) -> Vec<String> {
    let height = |name: &str| LAYERS.split_whitespace().position(|layer| layer == name);
    let mut faults = Vec::new();
    for (path, code) in modules {
        let own = height(&path[0]).unwrap_or_else(|| panic!("{} has no place among the layers", path[0]));
        // A name that is no layer comes through `lib.rs`, which would hide where it is from.
        let upward = names_after(code, "crate::")
            .into_iter()
            .filter(|name| height(name).is_none_or(|height| height > own));
        faults.extend(upward.map(|name| format!("{} imports crate::{name}", path.join("::"))));
    }
    faults
}

fn circles(modules: &BTreeMap<Vec<String>, String>) -> Vec<Vec<String>> {
    let mut imports = DiGraph::<String, ()>::new();
    let nodes: BTreeMap<&[String], _> =
        modules.keys().map(|path| (&path[..], imports.add_node(path.join("::")))).collect();
    for (path, code) in modules {
        // From each folder that holds this file, to whatever else in that folder it names.
        for depth in 1..path.len() {
            let folder = &path[..depth];
            let mut names = names_after(code, &format!("crate::{}::", folder.join("::")));
            names.extend(names_after(code, &format!(" {}", "super::".repeat(path.len() - depth))));
            for other in modules.keys().filter(|other| other.len() == depth + 1 && other.starts_with(folder))
            {
                if names.contains(&other[depth].as_str()) {
                    imports.add_edge(nodes[&path[..=depth]], nodes[&other[..]], ());
                }
            }
        }
    }
    let circles = kosaraju_scc(&imports).into_iter().filter(|part| part.len() > 1);
    circles.map(|part| part.iter().map(|&node| imports[node].clone()).collect()).collect()
}

#[test]
fn no_module_imports_from_a_layer_that_lies_on_it() {
    assert_eq!(upward_imports(&modules()), [""; 0]);
}

/// The checker must not share a mistake with the solver, so it may use nothing but the data.
#[test]
fn the_checker_imports_only_the_data() {
    for (path, code) in modules().iter().filter(|(path, _)| path[0] == "verify") {
        for name in names_after(code, "crate::") {
            assert!(["data", "verify"].contains(&name), "{} imports crate::{name}", path.join("::"));
        }
        let way_out = "super::".repeat(path.len());
        assert!(!code.contains(&way_out), "{} reaches out of its folder", path.join("::"));
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circles(&modules()), Vec::<Vec<String>>::new());
}

#[test]
fn both_faults_are_noticed() {
    let module = |path: &str, code: &str| (path.split("::").map(str::to_owned).collect(), code.to_owned());
    let faulty = BTreeMap::from([
        module("logic::a", "use super::b::B; use crate::{solver, data};"),
        module("logic::b", "use super::a::A;"),
    ]);
    assert_eq!(upward_imports(&faulty), ["logic::a imports crate::solver"]);
    assert_eq!(circles(&faulty).len(), 1);
}
