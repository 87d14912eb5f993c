//! Every public item of the released versions, used as a program written against them may. A new
//! release adds to these tests, and none is ever loosened.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;

use keyfit::{
    Error, Finder, Grid, Matches, Method, Placement, Placements, Rotation, Solver, WrongCells,
};

const KEY: [[u8; 3]; 3] = [[0, 0, 0], [1, 0, 0], [0, 1, 1]];
const LOCK: [[u8; 3]; 3] = [[1, 1, 1], [1, 1, 0], [1, 0, 1]];
const FIT: Placement = Placement::new(Rotation::R90, 1, 1).with_mirrored(false);

/// Compiles only while each type has the traits that it had.
const _: () = {
    const fn plain<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
    const fn small<T: Copy + Hash>() {}
    const fn ordered<T: Ord>() {}
    const fn with_default<T: Default>() {}
    const fn shown<T: Display + Hash>() {}
    const fn error<T: std::error::Error>() {}
    const fn lazy<T: FusedIterator<Item = Placement> + Debug + Send + Sync>() {}
    let _ = (plain::<Grid>(), plain::<Error>(), plain::<WrongCells>(), plain::<Solver>());
    let _ = (plain::<Method>(), plain::<Placement>(), plain::<Rotation>());
    let _ = (small::<Method>(), small::<Placement>(), small::<Rotation>(), small::<Solver>());
    let _ = (ordered::<Placement>(), ordered::<Rotation>(), shown::<Grid>(), shown::<Method>());
    let _ = (with_default::<Method>(), with_default::<Rotation>(), with_default::<Solver>());
    let _ = (with_default::<WrongCells>(), error::<Error>(), lazy::<Placements<'static>>());
};

#[test]
fn grids() -> Result<(), Error> {
    let grid = Grid::from_rows(&[vec![1_i64, 0, 0], vec![1, 1, 0]])?;
    assert_eq!(grid, Grid::from_rows(&[[true, false, false], [true, true, false]])?);
    assert_eq!(grid, Grid::from_cells(2, 3, &[1, 0, 0, 1, 1, 0])?);
    assert_eq!(grid, Grid::from_words(2, 3, vec![0b001, 0b011])?);
    assert_eq!(grid, Grid::from_words(2, 3, &[0b001, 0b011][..])?);
    assert_eq!(grid, Grid::from_fn(2, 3, |row, col| col <= row)?);
    let counts: [usize; 4] = [grid.height(), grid.width(), grid.bumps(), grid.grooves()];
    assert_eq!(counts, [2, 3, 3, 3]);
    assert_eq!([grid.get(1, 1), grid.get(0, 1), grid.get(2, 0)], [Some(true), Some(false), None]);
    assert_eq!(grid.to_string(), "100\n110");
    assert_eq!(grid.mirrored().to_rows(), [[0_u8, 0, 1], [0, 1, 1]]);
    assert_eq!(grid.turned(Rotation::R90).to_rows(), [[1, 1], [1, 0], [0, 0]]);
    assert_eq!([Grid::MAX_SIDE, Grid::MAX_CELLS], [1_usize << 16, 1 << 30]);
    Grid::check_size(1, 1)
}

#[test]
fn placements() {
    let Placement { mirrored, rotation, row, col, .. } = FIT;
    assert_eq!((mirrored, rotation, row, col), (false, Rotation::R90, 1_i32, 1_i32));
    assert_eq!(Rotation::ALL, [Rotation::R0, Rotation::R90, Rotation::R180, Rotation::R270]);
    assert_eq!(Rotation::ALL.map(Rotation::degrees), [0_u16, 90, 180, 270]);
    assert_eq!([270, 45].map(Rotation::from_degrees), [Some(Rotation::R270), None]);
    assert!(FIT < Placement::new(Rotation::R0, 0, 0).with_mirrored(true));
}

#[test]
fn searches() -> Result<(), Error> {
    let (key, lock) = (Grid::from_rows(&KEY)?, Grid::from_rows(&LOCK)?);
    assert_eq!((keyfit::solution(&KEY, &LOCK)?, keyfit::solve(&key, &lock)), (true, Some(FIT)));
    const SOLVER: Solver = Solver::new().mirror(false).allow_outside(false).method(Method::Fast);
    let methods = [(Method::Fast, "fast"), (Method::Overlap, "overlap"), (Method::Board, "board")];
    for (method, name) in methods {
        let solver = SOLVER.method(method);
        assert_eq!(method.to_string(), name);
        assert_eq!((solver.first(&key, &lock)?, solver.closest(&key, &lock)?), (Some(FIT), FIT));
        assert_eq!(solver.placements(&key, &lock)?.collect::<Vec<_>>(), [FIT]);
        assert_eq!(solver.mirror(true).count(&key, &lock)?, 2_u64);
    }
    let wrong = keyfit::wrong_cells(&key, &lock, Placement::new(Rotation::R0, 0, 0));
    assert_eq!((wrong.len(), wrong.is_empty()), (3, false));
    assert_eq!((wrong.collisions, wrong.unfilled), (vec![(1, 0), (2, 2)], vec![(1, 2)]));
    Ok(())
}

#[test]
fn errors() -> Result<(), Error> {
    assert_eq!(Grid::check_size(0, 1), Err(Error::Empty));
    let ragged = Grid::from_rows(&[vec![1], vec![1, 1]]);
    assert!(matches!(ragged, Err(Error::Ragged { row: 1, found: 2, expected: 1, .. })));
    assert!(matches!(Grid::from_rows(&[[0, 2]]), Err(Error::BadCell { row: 0, col: 1, .. })));
    assert!(matches!(
        Grid::check_size(1, 70_000),
        Err(Error::TooLarge { height: 1, width: 70_000, max_side: 65_536, max_cells: _, .. })
    ));
    let short = Grid::from_cells(1, 2, &[0]);
    assert!(matches!(short, Err(Error::BufferLength { found: 1, expected: 2, .. })));
    let solid = Grid::from_fn(600, 600, |_, _| true)?;
    assert!(matches!(
        Solver::new().method(Method::Board).first(&solid, &solid),
        Err(Error::TooSlow { method: Method::Board, steps, limit, .. }) if steps > limit
    ));
    let closest = Solver::new().closest(&solid, &solid);
    assert!(matches!(closest, Err(Error::TooLargeForClosest { side: 600, limit: 512, .. })));
    Ok(())
}

/// Compiles only while each type has the traits that it had, and each `const fn` is one.
const _: () = {
    const fn small<T: Copy + Debug + Send + Sync>() {}
    const fn lazy<T: FusedIterator<Item = Placement> + Debug + Send + Sync>() {}
    const fn options(pattern: &Grid) -> Finder<'_> {
        Finder::new(pattern).mirror(true).turn(false)
    }
    let _ = (small::<Finder<'static>>(), lazy::<Matches<'static>>(), options);
};

#[test]
fn finding() -> Result<(), Error> {
    let pattern = Grid::from_rows(&[[1, 1], [1, 0]])?;
    let image = Grid::from_rows(&[[1, 1, 0, 1], [1, 0, 1, 1]])?;
    let (unturned, half_turned) =
        (Placement::new(Rotation::R0, 0, 0), Placement::new(Rotation::R180, 0, 2));
    // The matches outlive the finder.
    let matches: Matches<'_> = Finder::new(&pattern).find(&image);
    assert_eq!(matches.collect::<Vec<_>>(), [unturned, half_turned]);
    let count: u64 = Finder::new(&pattern).turn(false).count(&image);
    assert_eq!(count, 1);

    let (row, backwards) = (Grid::from_rows(&[[1, 1, 0]])?, Grid::from_rows(&[[0, 1, 1]])?);
    let mirrored = Finder::new(&row).turn(false).mirror(true).find(&backwards).next();
    assert_eq!(mirrored, Some(unturned.with_mirrored(true)));
    Ok(())
}

#[test]
fn masks() -> Result<(), Error> {
    let (empty, piece) = (Grid::from_rows(&[[0, 0], [0, 0]])?, Grid::from_rows(&[[1, 1], [1, 0]])?);
    let board = Grid::from_rows(&[[0, 0, 1], [0, 1, 1]])?;
    assert_eq!(Finder::new(&empty).mask(&piece)?.count(&board), 1);
    let Err(Error::MaskSize { found, expected, .. }) = Finder::new(&empty).mask(&board) else {
        panic!("a mask of another size is refused");
    };
    let sizes: [(usize, usize); 2] = [found, expected];
    assert_eq!(sizes, [(2, 3), (2, 2)]);
    Ok(())
}
