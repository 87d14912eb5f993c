//! An explanation as text. The grids are ASCII: box-drawing and geometric characters are two
//! columns wide in some Korean terminals and one in others.

use anstyle::{AnsiColor, Style};
use keyfit::Grid;

use super::text;
use crate::explain::Explanation;
use crate::messages::Lang;
use crate::messages::explain::{self as words, Glyph, Panel};

/// Room for a row's number.
const MARGIN: usize = 2;

/// The sentences, the grids and the legend.
pub(crate) fn explanation(lang: Lang, explanation: &Explanation<'_>) -> String {
    let verdict = if explanation.first.is_some() { ("true", AnsiColor::Blue) } else { ("false", AnsiColor::Red) };
    let style = Style::new().bold().fg_color(Some(verdict.1.into()));
    let sentences = words::sentences(lang, explanation).join(" ");
    // Before a chosen placement that fails, the pair's `true` would read as a contradiction.
    let verdict = if explanation.is_chosen { String::new() } else { format!("{style}{}{style:#}\u{A0} ", verdict.0) };
    let summary = text::paragraph(&(verdict + &sentences), 0);
    format!("{summary}\n{}", grids(lang, explanation))
}

/// The key, the turned key, the lock, the key on the lock, and the legend.
pub(super) fn grids(lang: Lang, explanation: &Explanation<'_>) -> String {
    let Explanation { key, lock, turned, shown, .. } = explanation;
    let titled = |panel, lines: Vec<String>| {
        let (bold, title) = (Style::new().bold(), words::title(lang, panel));
        [format!("{bold}{title}{bold:#}")].into_iter().chain(lines).collect::<Vec<_>>()
    };
    let overlay = Overlay::new(explanation);
    // Without spaces, three 20×20 grids fit side by side.
    let is_spaced = 2 * (key.width() + turned.width() + lock.width()) + 6 <= text::COLUMNS;
    let blocks = [
        titled(Panel::Key, bare_grid(key, is_spaced)),
        titled(Panel::Turned(*shown), bare_grid(turned, is_spaced)),
        titled(Panel::Lock, bare_grid(lock, is_spaced)),
        titled(Panel::Overlay(*shown), overlay.lines()),
    ];
    let legend: Vec<String> = [
        Glyph::Bump,
        Glyph::Groove,
        Glyph::Filled,
        Glyph::Collision,
        Glyph::Unfilled,
        Glyph::OverhangBump,
        Glyph::OverhangFlat,
    ]
    .into_iter()
    .map(|glyph| format!("{} {}", painted(glyph), words::legend(lang, glyph)))
    .chain(overlay.is_spaced.then(|| format!("[ ] {}", words::key_edges(lang))))
    .collect();
    text::side_by_side(&blocks) + &text::flow(legend.iter().map(String::as_str), "   ", 0)
}

fn painted(glyph: Glyph) -> String {
    let on = |background: AnsiColor, foreground: AnsiColor| {
        Style::new().bold().bg_color(Some(background.into())).fg_color(Some(foreground.into()))
    };
    let (mark, style) = match glyph {
        Glyph::Bump => ('#', Style::new()),
        Glyph::Groove => ('.', Style::new()),
        Glyph::Filled => ('O', on(AnsiColor::Blue, AnsiColor::BrightWhite)),
        Glyph::Collision => ('X', on(AnsiColor::Red, AnsiColor::BrightWhite)),
        Glyph::Unfilled => ('?', on(AnsiColor::Yellow, AnsiColor::Black)),
        Glyph::OverhangBump => ('+', AnsiColor::Cyan.on_default()),
        Glyph::OverhangFlat => ('-', AnsiColor::Cyan.on_default().dimmed()),
    };
    format!("{style}{mark}{style:#}")
}

fn bare_grid(grid: &Grid, is_spaced: bool) -> Vec<String> {
    let gap = if is_spaced { " " } else { "" };
    let glyph = |&cell: &u8| painted(if cell == 1 { Glyph::Bump } else { Glyph::Groove });
    grid.to_rows().iter().map(|row| row.iter().map(glyph).collect::<Vec<_>>().join(gap)).collect()
}

/// The key on the lock. Rows and columns are the lock's, so the overhang has negative ones.
struct Overlay<'a> {
    explanation: &'a Explanation<'a>,
    rows: std::ops::Range<i32>,
    cols: std::ops::Range<i32>,
    /// Whether there is room for a space between cells.
    is_spaced: bool,
}

impl<'a> Overlay<'a> {
    fn new(explanation: &'a Explanation<'a>) -> Self {
        let Explanation { lock, turned, shown, .. } = explanation;
        // A key that is off the lock may be any distance away, and is left out.
        let extent = |start: i32, key_len: usize, lock_len: usize| match explanation.overlaps() {
            true => start.min(0)..(start + key_len as i32).max(lock_len as i32),
            false => 0..lock_len as i32,
        };
        let (rows, cols) =
            (extent(shown.row, turned.height(), lock.height()), extent(shown.col, turned.width(), lock.width()));
        Self { explanation, is_spaced: MARGIN + 2 * cols.len() <= text::COLUMNS, rows, cols }
    }

    fn lines(&self) -> Vec<String> {
        let lock = self.explanation.lock;
        let places = if lock.width() > 10 { &[10, 1][..] } else { &[1] };
        let numbers = places.iter().map(|&place| {
            let is_numbered = |col: i32| (0..lock.width() as i32).contains(&col) && (place == 1 || col >= place);
            let digit = |col: i32| if is_numbered(col) { (col / place % 10).to_string() } else { " ".into() };
            let gap = if self.is_spaced { " " } else { "" };
            dimmed(&format!("{:MARGIN$} {}", "", self.cols.clone().map(digit).collect::<Vec<_>>().join(gap).trim_end()))
        });
        numbers.chain(self.rows.clone().map(|row| self.line(row))).collect()
    }

    fn line(&self, row: i32) -> String {
        let is_lock_row = self.cells(row, 0).1.is_some();
        let mut line = if is_lock_row { dimmed(&format!("{row:MARGIN$}")) } else { " ".repeat(MARGIN) };
        for col in self.cols.start..=self.cols.end {
            let (before, here) = (self.cells(row, col - 1), self.cells(row, col));
            if self.is_spaced || col == self.cols.start {
                line.push(match (before, here) {
                    ((None, _), (Some(_), Some(_))) if self.is_spaced => '[',
                    ((Some(_), Some(_)), (None, _)) => ']',
                    _ => ' ',
                });
            }
            line += &glyph(here).map_or_else(|| " ".into(), painted);
        }
        line.trim_end().to_owned()
    }

    /// The key's cell and the lock's, where they have one.
    fn cells(&self, row: i32, col: i32) -> (Option<bool>, Option<bool>) {
        let Explanation { lock, turned, shown, .. } = self.explanation;
        let at = |grid: &Grid, row: i32, col: i32| grid.get(row.try_into().ok()?, col.try_into().ok()?);
        let key_cell = self.explanation.overlaps().then(|| at(turned, row - shown.row, col - shown.col));
        (key_cell.flatten(), at(lock, row, col))
    }
}

fn glyph((key, lock): (Option<bool>, Option<bool>)) -> Option<Glyph> {
    Some(match (key, lock) {
        (Some(true), Some(true)) => Glyph::Collision,
        (Some(true), Some(false)) => Glyph::Filled,
        (_, Some(true)) => Glyph::Bump,
        (_, Some(false)) => Glyph::Unfilled,
        (Some(true), None) => Glyph::OverhangBump,
        (Some(false), None) => Glyph::OverhangFlat,
        (None, None) => return None,
    })
}

fn dimmed(text: &str) -> String {
    let style = Style::new().dimmed();
    format!("{style}{text}{style:#}")
}
