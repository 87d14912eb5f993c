//! Finds the four *pieces* of an unfinished file by what they do, under any names.
//!
//! Nothing may call a piece yet. So `calls` adds code to `solution` that calls any one of the file's
//! functions, and the `bench` tries each in every way that its parameters allow. The probes then show
//! what came out. `makers` looks there for a turn and a board, `test` for a test of one placement, and
//! `slide` counts the placements.
//!
//! A function that is right in some way is *done*. One is *wrong* only if none is right, and it does
//! enough of the job to show what it is for, or has the skeleton's own name and parameters.

mod bench;
mod calls;
mod makers;
mod slide;
mod test;

use std::time::Duration;

use keyfit::Placement;
use keyfit_check::workshop::Workshop;
use keyfit_check::{Case, Clock, Reply};
use keyfit_source::syntax::{Node, Role};
use keyfit_source::{SOLUTION, SourceCode};

use crate::probes::Probes;
use crate::rounds::Asked;
use crate::{Method, Step, Steps};
use bench::Bench;
use calls::Calls;

const WORK: Duration = Duration::from_secs(12);

/// After a wrong method the pieces only say which functions can be kept, which is worth less time.
const WORK_AFTER_A_WRONG_METHOD: Duration = Duration::from_secs(3);

/// In the order in which to write them.
pub const PIECES: [Step; 4] = [Step::Turn, Step::Setup, Step::Test, Step::Slide];

/// The functions of the skeletons in keyfit-report, whose comments say what each must do.
const SKELETON: [(Step, &[&str], &[&str]); 3] = [
    (Step::Turn, &["rotate"], &["key"]),
    (Step::Setup, &["make_board", "makeBoard"], &["key", "lock"]),
    (Step::Test, &["fits"], &["board", "key", "row", "col", "n"]),
];

#[derive(Clone, Debug)]
pub struct Pieces {
    /// One for each of [`PIECES`].
    pub all: Vec<Piece>,
    /// False for a file that is whole, and whose method is wrong.
    pub is_unfinished: bool,
    /// So much is missing that no small edit could make it pass.
    pub is_beyond_a_fix: bool,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub step: Step,
    pub state: State,
    /// The function that it is, or that waits to be filled in. `None` for code within `solution`.
    pub function: Option<String>,
}

#[derive(Clone, Debug)]
pub enum State {
    Done,
    Wrong(Box<Miss>),
    Missing,
    /// Missing too, though there is code that may be meant as the piece.
    Unclear,
}

/// One run in which a piece went wrong.
#[derive(Clone, Debug)]
pub struct Miss {
    /// The likeliest first.
    pub lines: Vec<u32>,
    /// Such as `fits(board, key, row = 1, col = 2)`.
    pub call: String,
    pub case: Case,
    pub placement: Option<Placement>,
    pub got: Got,
}

#[derive(Clone, Debug)]
pub enum Got {
    Crash(Reply),
    /// No grid, or no true or false.
    Nothing,
    Grid(Vec<Vec<i64>>),
    /// A board that holds the lock, with only this many cells on its narrowest side.
    NarrowBoard(Vec<Vec<i64>>, usize),
    Answer(bool),
    /// The skeleton's test has left the key on the board.
    ChangedBoard,
    /// How often the slide calls the test, and how many placements there are.
    TooFewCalls {
        calls: u32,
        needed: u32,
    },
}

impl Got {
    pub fn has_equal_rows(&self) -> bool {
        let Self::Grid(rows) = self else { return false };
        rows.iter().all(|row| *row == rows[0] && row.contains(&1))
    }
}

impl Pieces {
    /// The one thing to do.
    pub fn next(&self) -> Option<&Piece> {
        let first_wrong = self.all.iter().find(|piece| matches!(piece.state, State::Wrong(_)));
        first_wrong.or(self.all.iter().find(|piece| !piece.is_done()))
    }
}

impl Piece {
    pub fn is_done(&self) -> bool {
        matches!(self.state, State::Done)
    }

    fn missing(step: Step) -> Self {
        Self { step, state: State::Missing, function: None }
    }
}

/// `None` for a file that is whole and has a sound method, or whose functions can't be called.
pub fn judge_pieces(
    source: &SourceCode,
    steps: &Steps,
    workshop: &mut impl Workshop,
    clock: &dyn Clock,
) -> Option<Pieces> {
    let tree = source.tree()?;
    let solution = tree.function_named(SOLUTION)?;
    let method = steps.wrong_method();
    let stub_for = |step| tree.nodes().find(|&it| is_of_the_skeleton(it, step) && is_empty(it));
    let is_bare = is_empty(solution);
    let lacks_a_step = match method {
        Some(method) => matches!(method, Method::NoSlide | Method::NoTest),
        None => steps.lacks_a_search,
    };
    if !is_bare && !lacks_a_step && method.is_none() && PIECES.map(stub_for) == [None; 4] {
        return None;
    }

    let work = if lacks_a_step || method.is_none() { WORK } else { WORK_AFTER_A_WRONG_METHOD };
    let mut calls = Calls::to_each_function(source.language, &tree)?;
    let mut all = loop {
        let copy = source.language.parse(&calls.program())?;
        let probes = Probes::write(source.language, &copy)?;
        match workshop.build_trial(&probes.text) {
            Ok(mut trial) => {
                break judge_all(&mut Bench::new(&mut trial, &probes, &calls, clock, work), method)
                    .ok()??;
            }
            // The compiler says which calls have the wrong types.
            Err(rejection) => {
                let lines =
                    rejection.lines.iter().filter_map(|&it| probes.original_line(it as u32));
                calls.drop_those_at(&lines.collect::<Vec<_>>()).then_some(())?;
            }
        }
    };

    let mut has_a_stub_left = false;
    for piece in all.iter_mut().filter(|piece| matches!(piece.state, State::Missing)) {
        piece.function = stub_for(piece.step).and_then(Node::function_name).map(String::from);
        has_a_stub_left |= piece.function.is_some();
    }
    let is_beyond_a_fix = is_bare || has_a_stub_left;
    let pieces = Pieces { all, is_unfinished: is_beyond_a_fix || lacks_a_step, is_beyond_a_fix };
    (pieces.next().is_some() && (pieces.is_unfinished || method.is_some())).then_some(pieces)
}

/// `None` if `solution` fails before it comes to the added code.
fn judge_all(bench: &mut Bench<'_>, method: Option<Method>) -> Asked<Option<Vec<Piece>>> {
    if !bench.can_call()? {
        return Ok(None);
    }
    // The code of a wrong method makes many grids that aren't meant as a turn or a board.
    let may_accuse = matches!(method, None | Some(Method::NoSlide | Method::NoTest));
    let turn = makers::turn(bench, may_accuse)?;
    let (mut setup, boards) = makers::setup(bench, may_accuse)?;
    bench.wants_grids = false;
    let (test, needs_a_board) = test::judge(bench, &boards, may_accuse)?;
    let is_needless = test.is_done() || matches!(setup.state, State::Missing);
    if !needs_a_board && is_needless && !setup.is_done() {
        setup = Piece { state: State::Done, ..Piece::missing(Step::Setup) };
    }
    let slide = if may_accuse { slide::judge(bench, &test)? } else { Piece::missing(Step::Slide) };
    Ok(Some(vec![turn, setup, test, slide]))
}

fn is_of_the_skeleton(function: Node<'_>, step: Step) -> bool {
    let has_them = |names: &[&str]| function.parameters().iter().map(|it| &it.name).eq(names);
    SKELETON.iter().any(|&(its_step, names, parameters)| {
        let has_the_name = function.function_name().is_some_and(|name| names.contains(&name));
        its_step == step && has_the_name && has_them(parameters)
    })
}

/// A placeholder, such as `raise NotImplementedError`.
fn gives_up(statement: Node<'_>) -> bool {
    ["raise ", "throw ", "TODO("].iter().any(|start| statement.text().starts_with(start))
}

/// It works nothing out. At most it takes a length, prints, and returns a constant or what it was given.
fn is_empty(function: Node<'_>) -> bool {
    let works = |node: Node<'_>| match node.role() {
        Role::Call => {
            node.measured().is_none() && !node.has_label(node.tree.grammar.library.printers)
        }
        role => {
            node.is_loop() || matches!(role, Role::Subscript | Role::Binary | Role::Comprehension)
        }
    };
    let does_nothing = |statement: Node<'_>| gives_up(statement) || !statement.walk().any(works);
    function.body().is_some_and(|body| body.parts().into_iter().all(does_nothing))
}
