//! An explanation as text. The grids are ASCII: box-drawing and geometric characters are two
//! columns wide in some Korean terminals and one in others.

use anstyle::{AnsiColor, Style};
use keyfit::{Grid, Placement};
use keyfit_report::Lang;
use keyfit_report::explain::{CellState, Explanation, Reason};
use keyfit_report::words::explain::{self as words, Panel};

use super::text;
use crate::words::{common, say};

/// Room for a row's number.
const MARGIN: usize = 2;

/// The sentences, the grids and the legend.
pub(crate) fn in_full(lang: Lang, explanation: &Explanation) -> String {
    let verdict = if explanation.first.is_some() {
        ("true", AnsiColor::Blue)
    } else {
        ("false", AnsiColor::Red)
    };
    let style = Style::new().bold().fg_color(Some(verdict.1.into()));
    let mut sentences = words::sentences(lang, explanation);
    sentences.extend(hint(lang, explanation));
    let sentences = sentences.join(" ");
    // Before a chosen placement that fails, the pair's `true` would read as a contradiction.
    let verdict = if explanation.is_chosen {
        String::new()
    } else {
        format!("{style}{}{style:#}\u{A0} ", verdict.0)
    };
    let summary = text::paragraph(&(verdict + &sentences), 0);
    format!("{summary}\n{}", grids(lang, explanation))
}

/// The option that would show more, if there is one.
fn hint(lang: Lang, explanation: &Explanation) -> Option<String> {
    match (explanation.first, explanation.reason) {
        (Some(first), _) if !explanation.fits => {
            let Placement { rotation, row, col, .. } = first;
            let mirrored = if first.mirrored { ",mirrored" } else { "" };
            let option = format!("--at\u{A0}{},{row},{col}{mirrored}", rotation.degrees());
            Some(say!(
                lang,
                "Another placement does open it: {option}",
                "다르게 놓으면 열립니다: {option}"
            ))
        }
        (_, Some(Reason::OnlyMirroredFits)) => Some(say!(
            lang,
            "--mirror allows the mirrored key.",
            "--mirror를 붙이면 뒤집은 열쇠도 맞춰 봅니다."
        )),
        (_, Some(Reason::Disputed)) => Some(common::allow_outside_hint(lang)),
        _ => None,
    }
}

/// The key, the turned key, the lock, the key on the lock, and the legend.
fn grids(lang: Lang, explanation: &Explanation) -> String {
    let Explanation { key, lock, turned, shown, .. } = explanation;
    let titled = |panel, lines| titled(&words::title(lang, panel), lines);
    let overlay = Overlay::new(explanation);
    // Without spaces, three 20×20 grids fit side by side.
    let is_spaced = 2 * (key.width() + turned.width() + lock.width()) + 6 <= text::COLUMNS;
    let blocks = [
        titled(Panel::Key, bare_grid(key, is_spaced)),
        titled(Panel::Turned(*shown), bare_grid(turned, is_spaced)),
        titled(Panel::Lock, bare_grid(lock, is_spaced)),
        titled(Panel::Overlay(*shown), overlay.lines()),
    ];
    let legend: Vec<String> = CellState::ALL
        .into_iter()
        .map(|state| format!("{} {}", painted(state), words::legend(lang, state)))
        .chain(overlay.is_spaced.then(|| format!("[ ] {}", words::key_edges(lang))))
        .collect();
    text::side_by_side(&blocks) + &text::flow(legend.iter().map(String::as_str), "   ", 0)
}

/// For a card: the grids in the digits of the input, what lies on the lock, and a legend of what occurs there.
pub(super) fn in_short(lang: Lang, explanation: &Explanation, title: &str) -> String {
    let Explanation { key, lock, turned, shown, .. } = explanation;
    let state = |row: usize, col: usize| {
        let (key, lock) = explanation.cells_at(row as i32, col as i32);
        CellState::of(key, lock).unwrap_or(CellState::Bump)
    };
    let states: Vec<Vec<CellState>> = (0..lock.height())
        .map(|row| (0..lock.width()).map(|col| state(row, col)).collect())
        .collect();
    let cell =
        |&state: &CellState| if state == CellState::Bump { "1".into() } else { painted(state) };
    let rows = states.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" "));
    let occurs = |state: &CellState| {
        *state != CellState::Bump && states.iter().any(|row| row.contains(state))
    };
    let legend = CellState::ALL
        .into_iter()
        .filter(occurs)
        .map(|it| format!("{} {}", painted(it), words::legend(lang, it)));

    let mut blocks = vec![titled(&words::title(lang, Panel::Key), digits(key))];
    if turned != key {
        blocks.push(titled(&words::title(lang, Panel::Turned(*shown)), digits(turned)));
    }
    blocks.push(titled(&words::title(lang, Panel::Lock), digits(lock)));
    let mut legend = legend.map(|entry| format!("   {entry}"));
    blocks.push(titled(title, rows.map(|row| row + &legend.next().unwrap_or_default()).collect()));
    indented(&blocks)
}

/// Keys side by side, each with its title.
pub(super) fn keys(keys: &[(String, Grid)]) -> String {
    indented(&keys.iter().map(|(title, key)| titled(title, digits(key))).collect::<Vec<_>>())
}

fn indented(blocks: &[Vec<String>]) -> String {
    let first: Vec<String> = blocks[0].iter().map(|line| format!("  {line}")).collect();
    text::side_by_side(&[&[first], &blocks[1..]].concat()).trim_end().to_owned() + "\n"
}

fn digits(grid: &Grid) -> Vec<String> {
    keyfit_check::formats::rows(grid, " ")
}

fn titled(title: &str, lines: Vec<String>) -> Vec<String> {
    let bold = Style::new().bold();
    [format!("{bold}{title}{bold:#}")].into_iter().chain(lines).collect()
}

fn painted(state: CellState) -> String {
    let on = |background: AnsiColor, foreground: AnsiColor| {
        Style::new().bold().bg_color(Some(background.into())).fg_color(Some(foreground.into()))
    };
    let (mark, style) = match state {
        CellState::Bump => ('#', Style::new()),
        CellState::Groove => ('.', Style::new()),
        CellState::Filled => ('O', on(AnsiColor::Blue, AnsiColor::BrightWhite)),
        CellState::Collision => ('X', on(AnsiColor::Red, AnsiColor::BrightWhite)),
        CellState::Unfilled => ('?', on(AnsiColor::Yellow, AnsiColor::Black)),
        CellState::OverhangBump => ('+', AnsiColor::Cyan.on_default()),
        CellState::OverhangFlat => ('-', AnsiColor::Cyan.on_default().dimmed()),
    };
    format!("{style}{mark}{style:#}")
}

fn bare_grid(grid: &Grid, is_spaced: bool) -> Vec<String> {
    let gap = if is_spaced { " " } else { "" };
    let state = |&cell: &u8| painted(if cell == 1 { CellState::Bump } else { CellState::Groove });
    grid.to_rows().iter().map(|row| row.iter().map(state).collect::<Vec<_>>().join(gap)).collect()
}

/// The key on the lock. Rows and columns are the lock's, so the overhang has negative ones.
struct Overlay<'a> {
    explanation: &'a Explanation,
    rows: std::ops::Range<i32>,
    cols: std::ops::Range<i32>,
    /// Whether there is room for a space between cells.
    is_spaced: bool,
}

impl<'a> Overlay<'a> {
    fn new(explanation: &'a Explanation) -> Self {
        let (rows, cols) = explanation.extent();
        Self { explanation, is_spaced: MARGIN + 2 * cols.len() <= text::COLUMNS, rows, cols }
    }

    fn lines(&self) -> Vec<String> {
        let lock = &self.explanation.lock;
        let places = if lock.width() > 10 { &[10, 1][..] } else { &[1] };
        let numbers = places.iter().map(|&place| {
            let is_numbered =
                |col: i32| (0..lock.width() as i32).contains(&col) && (place == 1 || col >= place);
            let digit = |col: i32| {
                if is_numbered(col) { (col / place % 10).to_string() } else { " ".into() }
            };
            let gap = if self.is_spaced { " " } else { "" };
            dimmed(&format!(
                "{:MARGIN$} {}",
                "",
                self.cols.clone().map(digit).collect::<Vec<_>>().join(gap).trim_end()
            ))
        });
        numbers.chain(self.rows.clone().map(|row| self.line(row))).collect()
    }

    fn line(&self, row: i32) -> String {
        let is_lock_row = self.explanation.cells_at(row, 0).1.is_some();
        let mut line =
            if is_lock_row { dimmed(&format!("{row:MARGIN$}")) } else { " ".repeat(MARGIN) };
        for col in self.cols.start..=self.cols.end {
            let (before, here) =
                (self.explanation.cells_at(row, col - 1), self.explanation.cells_at(row, col));
            if self.is_spaced || col == self.cols.start {
                line.push(match (before, here) {
                    ((None, _), (Some(_), Some(_))) if self.is_spaced => '[',
                    ((Some(_), Some(_)), (None, _)) => ']',
                    _ => ' ',
                });
            }
            line += &CellState::of(here.0, here.1).map_or_else(|| " ".into(), painted);
        }
        line.trim_end().to_owned()
    }
}

fn dimmed(text: &str) -> String {
    let style = Style::new().dimmed();
    format!("{style}{text}{style:#}")
}
