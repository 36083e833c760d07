use crate::*;

#[test]
fn help_lists_the_commands_and_the_exit_codes() {
    snapshot("help", &["--help"]);
}

#[test]
fn the_manual_names_every_flag() {
    let manual = include_str!("../../docs/commands.md");
    let help = run(&["--help"]).out;
    let commands =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands =
        commands.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    for command in commands.filter(|&command| command != "help") {
        assert!(manual.contains(&format!("## {command}\n")), "{command}");
        let help = run(&[command, "-h"]).exits(0).out;
        let words = help.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '-');
        for flag in words.filter(|word| word.starts_with("--")) {
            assert!(manual.contains(flag), "{command} {flag}");
        }
    }
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&["completions", shell]).exits(0).out;
        assert!(script.contains("explain") && script.contains("plain-search"), "{shell}");
    }
}

#[test]
fn bad_usage_exits_2() {
    run(&[]).refuses("Usage");
    run(&["solve", RING, "--format", "csv"]).refuses("possible values");
    run(&["solve", RING, "--jobs", "0"]).refuses("--jobs");
    run(&["solve", RING, "--no-search", "--plain-search"]).refuses("cannot be used with");
}
