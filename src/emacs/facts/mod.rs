//! Facts about Emacs, in tables that `ask-emacs.el` wrote. They are searched in place, so a run
//! pays only for what it looks up.

use std::sync::LazyLock;

use memchr::{memchr, memrchr};

use crate::base::gzip;

/// Lines of a key, a tab and a value, sorted by key.
#[derive(Clone, Copy)]
pub struct Table<'t>(&'t str);

impl<'t> Table<'t> {
    pub const EMPTY: Self = Table("");

    pub fn get(self, key: &str) -> Option<&'t str> {
        self.floor(key).filter(|(found, _)| *found == key).map(|(_, value)| value)
    }

    pub fn has(self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// The last row whose key is not after `key`.
    fn floor(self, key: &str) -> Option<(&'t str, &'t str)> {
        let (mut rows, mut best) = (self.0, None);
        while !rows.is_empty() {
            let start = memrchr(b'\n', &rows.as_bytes()[..rows.len() / 2]).map_or(0, |at| at + 1);
            let end = start + memchr(b'\n', &rows.as_bytes()[start..])?;
            // A checkout may have given the tables CRLF line ends.
            let row = rows[start..end].trim_suffix('\r').split_once('\t')?;
            if row.0 <= key {
                (rows, best) = (&rows[end + 1..], Some(row));
            } else {
                rows = &rows[..start];
            }
        }
        best
    }
}

/// What `emacs -Q` has before it loads any autoloads file.
pub struct Startup {
    /// `f` for a function, `m` for a macro, `m LIBRARY` for an autoloaded macro.
    pub functions: Table<'static>,
    /// The least and the most arguments of each function that is loaded, as in `1 many`.
    pub arities: Table<'static>,
    pub variables: Table<'static>,
    pub types: Table<'static>,
    /// `loaded`, `present` or `obsolete`.
    pub libraries: Table<'static>,
    pub packages: Table<'static>,
}

impl Startup {
    /// Whether Emacs has `library`, and would miss it if another file hid it.
    pub fn needs_library(&self, library: &str) -> bool {
        self.libraries.get(library).is_some_and(|state| state != "obsolete")
    }
}

macro_rules! startup {
    ($folder:literal) => {
        Startup {
            functions: Table(include_str!(concat!($folder, "/functions.txt"))),
            arities: Table(include_str!(concat!($folder, "/arities.txt"))),
            variables: Table(include_str!(concat!($folder, "/variables.txt"))),
            types: Table(include_str!(concat!($folder, "/types.txt"))),
            libraries: Table(include_str!(concat!($folder, "/libraries.txt"))),
            packages: Table(include_str!(concat!($folder, "/packages.txt"))),
        }
    };
}

pub static STARTUP_28: Startup = startup!("emacs-28");
pub static STARTUP_29: Startup = startup!("emacs-29");
pub static STARTUP_30: Startup = startup!("emacs-30");
pub static STARTUP_31: Startup = startup!("emacs-31");
pub static KEYMAPS_29: Table = Table(include_str!("emacs-29/keymaps.txt"));
pub static KEYMAPS_30: Table = Table(include_str!("emacs-30/keymaps.txt"));
pub static KEYMAPS_31: Table = Table(include_str!("emacs-31/keymaps.txt"));
pub static DOC_POSITIONS: Table = Table(include_str!("emacs-28/doc-positions.txt"));
/// How a letter starts a word, where that is not as its capital.
pub static INITIALS: Table = Table(include_str!("emacs-30/initials.txt"));
pub static CODINGS: Table = Table(include_str!("emacs-30/codings.txt"));
pub static SINGLE_BYTE_CODINGS: Table = Table(include_str!("emacs-30/single-byte.txt"));
pub static CODING_PUNCTUATION: Table = Table(include_str!("emacs-30/punctuation.txt"));
static CHARACTERS: Table = Table(include_str!("emacs-30/characters.txt"));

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
        let compressed = include_bytes!("emacs-28/mule.txt.gz");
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
fn a_table_is_read_alike_with_either_line_end() {
    for rows in ["a\t1\nb\t2\nd\t3\n", "a\t1\r\nb\t2\r\nd\t3\r\n"] {
        let found = ["a", "b", "c", "d"].map(|key| Table(rows).get(key));
        assert_eq!(found, [Some("1"), Some("2"), None, Some("3")]);
    }
}
