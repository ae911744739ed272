//! Facts about Emacs, in tables that `ask-emacs.el` wrote. They are searched in place, so a run
//! pays only for what it looks up.

use std::sync::LazyLock;

use memchr::{memchr, memrchr};

use crate::base::gzip;

/// Lines of a key, a tab and a value, sorted by key.
#[derive(Clone, Copy)]
pub struct Table<'t>(&'t str);

impl<'t> Table<'t> {
    pub fn get(self, key: &str) -> Option<&'t str> {
        self.floor(key).filter(|(found, _)| *found == key).map(|(_, value)| value)
    }

    pub fn rows(self) -> impl Iterator<Item = (&'t str, &'t str)> {
        self.0.lines().filter_map(|row| row.split_once('\t'))
    }

    /// The last row whose key is not after `key`.
    fn floor(self, key: &str) -> Option<(&'t str, &'t str)> {
        let (mut rows, mut best) = (self.0, None);
        while !rows.is_empty() {
            let start = memrchr(b'\n', &rows.as_bytes()[..rows.len() / 2]).map_or(0, |at| at + 1);
            let end = start + memchr(b'\n', &rows.as_bytes()[start..])?;
            let row = rows[start..end].split_once('\t')?;
            if row.0 <= key {
                (rows, best) = (&rows[end + 1..], Some(row));
            } else {
                rows = &rows[..start];
            }
        }
        best
    }
}

/// One version's part of a table in which each value follows the versions that have it, as in
/// `KEY`, `28 29`, `VALUE`, `30 31`, `VALUE`, with tabs between them.
#[derive(Clone, Copy)]
pub struct VersionedTable {
    rows: Table<'static>,
    version: &'static str,
}

impl VersionedTable {
    pub fn get(self, key: &str) -> Option<&'static str> {
        self.value_in(self.rows.get(key)?)
    }

    pub fn has(self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn keys(self) -> impl Iterator<Item = &'static str> {
        self.rows
            .rows()
            .filter(move |(_, cells)| self.value_in(cells).is_some())
            .map(|(key, _)| key)
    }

    fn value_in(self, cells: &str) -> Option<&str> {
        let mut cells = cells.split('\t');
        loop {
            let (versions, value) = (cells.next()?, cells.next()?);
            if versions.contains(self.version) {
                return Some(value);
            }
        }
    }
}

/// What `emacs -Q` has before it loads any autoloads file.
pub struct Startup {
    /// The values are `f` for a function, `m` for a macro and `m LIBRARY` for an autoloaded macro.
    pub functions: VersionedTable,
    /// The least and the most arguments of each function that is loaded, as in `1 many`.
    pub arities: VersionedTable,
    pub variables: VersionedTable,
    pub types: VersionedTable,
    /// The values are `loaded`, `present` and `obsolete`.
    pub libraries: VersionedTable,
    pub packages: VersionedTable,
    /// The keymaps that exist while Emacs generates, and so get a `\{map}` in a mode's docstring.
    pub keymaps: VersionedTable,
}

impl Startup {
    pub const fn of(version: &'static str) -> Self {
        const fn table(rows: &'static str, version: &'static str) -> VersionedTable {
            VersionedTable { rows: Table(rows), version }
        }
        Startup {
            functions: table(include_str!("by-version/functions.txt"), version),
            arities: table(include_str!("by-version/arities.txt"), version),
            variables: table(include_str!("by-version/variables.txt"), version),
            types: table(include_str!("by-version/types.txt"), version),
            libraries: table(include_str!("by-version/libraries.txt"), version),
            packages: table(include_str!("by-version/packages.txt"), version),
            keymaps: table(include_str!("by-version/keymaps.txt"), version),
        }
    }

    /// Whether Emacs has `library`, and would miss it if another file hid it.
    pub fn needs_library(&self, library: &str) -> bool {
        self.libraries.get(library).is_some_and(|state| state != "obsolete")
    }
}

pub static DOC_POSITIONS: Table = Table(include_str!("fixed/doc-positions.txt"));
/// The form that a letter takes at the start of a word, where that is not its capital.
pub static INITIALS: Table = Table(include_str!("fixed/initials.txt"));
pub static CODINGS: Table = Table(include_str!("fixed/codings.txt"));
pub static SINGLE_BYTE_CODINGS: Table = Table(include_str!("fixed/single-byte.txt"));
pub static CODING_PUNCTUATION: Table = Table(include_str!("fixed/punctuation.txt"));
/// The library of each function that is autoloaded, or is in a utility library. The word `expanded`
/// follows it if the compiler replaces each call.
pub static LIBRARY_FUNCTIONS: Table = Table(include_str!("fixed/library-functions.txt"));
/// The utility libraries that are loaded along with each library.
pub static UTILITY_LOADERS: Table = Table(include_str!("fixed/utility-loaders.txt"));
static CHARACTERS: Table = Table(include_str!("fixed/characters.txt"));

/// What Emacs knows of one character.
#[derive(Clone, Copy)]
pub struct Character(&'static str);

impl Character {
    pub fn of(char: impl Into<u32>) -> Self {
        let char = char.into();
        if u8::try_from(char).is_ok_and(|byte| byte.is_ascii_alphabetic()) {
            return Character("1wlrc");
        }
        Character(CHARACTERS.floor(&format!("{char:06X}")).map_or("1", |(_, traits)| traits))
    }

    pub fn width(self) -> usize {
        self.0.bytes().next().map_or(1, |digit| usize::from(digit - b'0'))
    }

    pub fn is_word(self) -> bool {
        self.0.contains('w')
    }

    /// Emacs leaves some letters alone that Unicode can recase, such as `ı` and the newest ones.
    pub fn has_case(self) -> bool {
        self.0.contains('c')
    }

    /// Whether it makes one word with a Latin letter after it.
    pub fn joins_next_letter(self) -> bool {
        self.0.contains('l')
    }

    pub fn joins_previous_letter(self) -> bool {
        self.0.contains('r')
    }

    /// Whether a line may break beside it without a space.
    pub fn is_breakable(self) -> bool {
        self.0.contains('|')
    }

    pub fn cannot_end_line(self) -> bool {
        self.0.contains('<')
    }

    pub fn cannot_start_line(self) -> bool {
        self.0.contains('>')
    }

    /// Whether the two rules above apply to a break beside it.
    pub fn follows_kinsoku(self) -> bool {
        self.0.contains('k')
    }
}

pub fn width_of(char: char) -> usize {
    if (' '..='~').contains(&char) { 1 } else { Character::of(char).width() }
}

/// The bytes of a character that is not ASCII in the `emacs-mule` coding.
pub fn mule_bytes(char: u32) -> Vec<u8> {
    static ROWS: LazyLock<String> = LazyLock::new(|| {
        let compressed = include_bytes!("fixed/mule.txt.gz");
        let mut rows = vec![0; gzip::likely_length(compressed)];
        gzip::inflate(compressed, &mut rows).expect("the table is gzipped");
        String::from_utf8(rows).expect("the table is text")
    });
    let row = Table(&ROWS).get(&format!("{:04X}", char >> 8)).unwrap_or_default();
    let hex = row.split(',').nth(char as usize & 0xFF).filter(|hex| !hex.is_empty());
    let code = hex.and_then(|hex| u32::from_str_radix(hex, 16).ok()).unwrap_or(b' '.into());
    code.to_be_bytes().into_iter().skip_while(|&byte| byte == 0).collect()
}

#[cfg(test)]
#[test]
fn each_version_gets_its_own_value() {
    let rows = Table("a\t28\tx\t30 31\ty\n");
    let found = ["28", "29", "30", "31"].map(|version| VersionedTable { rows, version }.get("a"));
    assert_eq!(found, [Some("x"), None, Some("y"), Some("y")]);
}
