//! Every public item that release 0.2 added, used as a program written against it may. Later
//! releases add tests beside these and never edit them.

use std::fmt::Debug;
use std::iter::FusedIterator;

use keyfit::{Error, Finder, Grid, Matches, Placement, Rotation};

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
