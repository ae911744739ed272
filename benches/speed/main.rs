//! `cargo bench`: times the release build beside Emacs 30.2 (`$EMACS`) and ripgrep, and prints the
//! tables of docs/speed.md. `cargo bench -- targets`, `startup`, `paths` or `growth` prints one.

#[path = "../../tests/common/mod.rs"]
mod common;
mod growth;
mod paths;
mod startup;
mod targets;
mod timing;
mod work;

fn main() {
    let chosen = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let tables: [(&str, fn()); 4] = [
        ("targets", targets::table),
        ("startup", startup::table),
        ("paths", paths::table),
        ("growth", growth::table),
    ];
    for (name, table) in tables {
        if chosen.as_ref().is_none_or(|chosen| chosen == name) {
            table();
        }
    }
}
