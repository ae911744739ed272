//! Generation against Emacs. `$OTHER_TREES` may list more directories, as `$PATH` does.

use std::env;

use crate::timing::{medians, peak_memory};
use crate::work::{Work, command};

pub fn table() {
    println!("\n| Work | Emacs 30.2 | ripgrep | loaddefs-gen | Ratio | Target |");
    println!("|---|---|---|---|---|---|");
    let (tree, small) = (Work::tree("tree"), Work::small_package());
    row("The tree", &tree, "100x");
    row("The tree, gzipped", &Work::tree("tree-gz"), "120x");
    row("The corpus, with `package`", &Work::corpus(), "80x");
    row("One small package", &small, "40x");
    let [theirs, ours] = medians([small.inside_emacs(false), small.inside_emacs(true)]);
    let ratio = theirs / ours;
    println!(
        "| The same with the mode on, inside Emacs | {theirs:.0} ms | | {ours:.1} ms | {ratio:.0}x | 5x |"
    );
    for directory in env::var_os("OTHER_TREES").iter().flat_map(env::split_paths) {
        row(&directory.file_name().unwrap().to_string_lossy(), &Work::any_tree(&directory), "");
    }
    tree.remove_outputs();
    println!("\nPeak memory on the tree: {:.0} MiB", peak_memory(&tree.sandbox, &tree.arguments));
}

fn row(name: &str, work: &Work, target: &str) {
    let search = format!("--no-ignore --search-zip --count --fixed-strings ;;;### {}", work.top);
    let commands = [work.emacs(&work.form), command(&work.sandbox, "rg", &search), work.ours("")];
    let [theirs, floor, ours] = medians(commands.map(|command| work.fresh(command)));
    let ratio = theirs / ours;
    println!("| {name} | {theirs:.0} ms | {floor:.1} ms | {ours:.1} ms | {ratio:.0}x | {target} |");
}
