//! The rule files are built into the library, so adding or removing one must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=rules");
}
