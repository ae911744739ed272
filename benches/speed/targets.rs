//! Generation against Emacs, against ripgrep, and in one dialect against another. `$OTHER_TREES`
//! may list more directories, as `$PATH` does.

use std::env;

use crate::timing::{medians, peak_memory};
use crate::work::{Work, command};

pub fn table() {
    let (tree, corpus, small) = (Work::tree("tree"), Work::corpus(), Work::small_package());
    let others: Vec<_> = (env::var_os("OTHER_TREES").iter().flat_map(env::split_paths))
        .map(|path| (path.file_name().unwrap().display().to_string(), Work::any_tree(&path)))
        .collect();

    println!(
        "\n| Work | Emacs 30.2 | ripgrep | loaddefs-gen | Speed over Emacs | Target | Time over ripgrep | Target |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    row("The tree", &tree, "100x", "1.4");
    row("The tree, gzipped", &Work::tree("tree-gz"), "120x", "");
    row("The corpus, with `package`", &corpus, "80x", "");
    row("One small package", &small, "40x", "");
    let [theirs, ours] = medians([small.inside_emacs(false), small.inside_emacs(true)]);
    let ratio = theirs / ours;
    println!(
        "| The same with the mode on, inside Emacs | {theirs:.0} ms | | {ours:.1} ms | {ratio:.0}x | 5x | | |"
    );
    for (name, work) in &others {
        row(name, work, "", "");
    }

    println!(
        "\n| Time over that of `--emacs 30` | `--emacs 28` | `--emacs 29` | `--emacs 31` | Target |"
    );
    println!("|---|---|---|---|---|");
    dialect_row("The tree", &tree, "1.15");
    dialect_row("The corpus, with `package`", &corpus, "");
    for (name, work) in &others {
        dialect_row(name, work, "");
    }

    tree.remove_outputs();
    println!("\nPeak memory on the tree: {:.0} MiB", peak_memory(&tree.sandbox, &tree.arguments));
}

fn row(name: &str, work: &Work, emacs_target: &str, ripgrep_target: &str) {
    let search = format!("--no-ignore --search-zip --count --fixed-strings ;;;### {}", work.top);
    let commands = [work.emacs(&work.form), command(&work.sandbox, "rg", &search), work.ours("")];
    let [emacs, ripgrep, ours] = medians(commands.map(|command| work.fresh(command)));
    let (speed, time) = (emacs / ours, ours / ripgrep);
    println!(
        "| {name} | {emacs:.0} ms | {ripgrep:.1} ms | {ours:.1} ms | {speed:.0}x | {emacs_target} | {time:.2} | {ripgrep_target} |"
    );
}

fn dialect_row(name: &str, work: &Work, target: &str) {
    let trial = |version| work.fresh(work.ours(&format!("--emacs={version} ")));
    let [usual, others @ ..] = medians([30, 28, 29, 31].map(trial));
    let ratios = others.map(|time| format!("{:.2}", time / usual)).join(" | ");
    println!("| {name} | {ratios} | {target} |");
}
