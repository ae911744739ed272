//! The two ways in which Emacs breaks generated help into lines.

use crate::emacs::facts::{Character, width_of};

/// How far past the column a line may run, to keep closing punctuation on it.
const KINSOKU_SLACK: usize = 4;

/// Breaks at spaces and counts characters, as Emacs does while its own `fill` is not loaded yet.
pub fn fill_simply(text: &str, column: usize) -> String {
    let chars: Vec<char> = text.chars().collect();
    let (mut rest, mut filled) = (&chars[..], String::new());
    while rest.len() >= column {
        let space = match (rest[column - 1], rest.get(column)) {
            (' ', _) => Some(column - 1),
            (_, Some(' ')) => Some(column),
            _ => rest[..column].iter().rposition(|&char| char == ' '),
        };
        filled.extend(&rest[..space.unwrap_or(column)]);
        filled.extend(space.map(|_| '\n'));
        rest = &rest[space.map_or(column, |space| space + 1)..];
    }
    filled.extend(rest);
    filled
}

/// Fills by display width, as `fill-region` does without squeezing spaces.
pub struct Filler {
    pub column: usize,
    /// Whether a space beside a wide script became a line end. Emacs marks such a one with a text
    /// property, which then garbles the printed docstring.
    pub has_marked_break: bool,
}

impl Filler {
    pub fn paragraph(&mut self, text: &str) -> String {
        let chars: Vec<char> =
            text.chars().map(|char| if char == '\n' { ' ' } else { char }).collect();
        let mut line = Line { chars: &chars, column: self.column };
        let mut filled = String::new();
        while let Some(end) = line.end() {
            let (end, next) = (line.before_spaces(end), line.after_spaces(end));
            if next == line.chars.len() {
                break;
            }
            self.has_marked_break |=
                end < next && (line.is_breakable(end.saturating_sub(1)) || line.is_breakable(next));
            filled.extend(&line.chars[..end]);
            filled.push('\n');
            line.chars = &line.chars[next..];
        }
        filled.extend(line.chars);
        filled
    }
}

/// The text from the start of a line on. A position lies between two characters.
struct Line<'c> {
    chars: &'c [char],
    column: usize,
}

impl Line<'_> {
    /// Where this line ends, unless all the text fits on it.
    fn end(&self) -> Option<usize> {
        let mut width = 0;
        let overflow = self.chars.iter().position(|&char| {
            width += width_of(char);
            width > self.column
        })?;
        let is_opening = |at: usize| {
            self.is_space(at - 1)
                || at <= overflow && (self.is_breakable(at - 1) || self.is_breakable(at))
        };
        let last_fitting =
            (1..=overflow + 1).rev().find(|&at| is_opening(at) && !self.follows_abbreviation(at));
        match last_fitting.map(|at| self.before_spaces(at)) {
            Some(end @ 1..) => Some(self.mind_punctuation(end)),
            _ => (1..self.chars.len()).find(|&at| {
                (self.is_space(at) || self.is_breakable(at - 1) || self.is_breakable(at))
                    && !self.follows_abbreviation(at)
            }),
        }
    }

    /// Moves a break that would start a line with closing punctuation, or end it with opening.
    fn mind_punctuation(&self, end: usize) -> usize {
        if end == self.chars.len() || !(self.is_wide_script(end - 1) || self.is_wide_script(end)) {
            return end;
        }
        let may_start_line = |at: usize| {
            !self.traits(at).cannot_start_line()
                && (self.is_space(at - 1) || self.is_breakable(at - 1))
        };
        let mut end = end;
        let mut is_wrong = self.traits(end).cannot_start_line();
        if is_wrong {
            let later = (end + 1..self.chars.len())
                .find(|&at| may_start_line(at))
                .unwrap_or(self.chars.len());
            if self.chars[..later].iter().map(|&char| width_of(char)).sum::<usize>()
                < self.column + KINSOKU_SLACK
            {
                (end, is_wrong) = (later, false);
            }
        }
        if is_wrong || self.traits(end - 1).cannot_end_line() {
            let earlier = (1..end)
                .rev()
                .find(|&at| may_start_line(at) && !self.traits(at - 1).cannot_end_line());
            return earlier.unwrap_or(end);
        }
        end
    }

    /// Whether a full stop and one space come before `at`. A break would seem to end a sentence.
    fn follows_abbreviation(&self, at: usize) -> bool {
        matches!(self.chars[self.before_spaces(at).saturating_sub(1)..], ['.', ' ', next, ..] if next != ' ')
    }

    fn traits(&self, index: usize) -> Character {
        Character::of(self.chars[index])
    }

    fn is_breakable(&self, index: usize) -> bool {
        self.chars
            .get(index)
            .is_some_and(|char| !char.is_ascii() && self.traits(index).is_breakable())
    }

    fn is_wide_script(&self, index: usize) -> bool {
        !self.chars[index].is_ascii() && self.traits(index).follows_kinsoku()
    }

    fn is_space(&self, index: usize) -> bool {
        matches!(self.chars.get(index), Some(' ' | '\t'))
    }

    fn before_spaces(&self, at: usize) -> usize {
        at - (0..at).rev().take_while(|&index| self.is_space(index)).count()
    }

    fn after_spaces(&self, at: usize) -> usize {
        at + (at..).take_while(|&index| self.is_space(index)).count()
    }
}
