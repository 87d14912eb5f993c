use super::{Random, WORD_BOUNDARIES, tunings};
use crate::search::Tuning;
use crate::{Finder, Grid, Matches, Placement, Rotation};

/// A pattern's cells, with `None` for those that don't matter.
type Wanted = Vec<Vec<Option<u8>>>;

/// Compares cell by cell at every offset. It shares no code with the finder.
fn reference(wanted: &Wanted, image: &Grid, mirror: bool, turn: bool) -> Vec<Placement> {
    let (image, mut seen, mut matches) = (image.to_rows(), Vec::new(), Vec::new());
    for mirrored in [false, true].into_iter().take(1 + usize::from(mirror)) {
        let mut turned = wanted.clone();
        if mirrored {
            turned.iter_mut().for_each(|row| row.reverse());
        }
        for rotation in Rotation::ALL.into_iter().take(if turn { 4 } else { 1 }) {
            let (height, width) = (turned.len(), turned[0].len());
            if !seen.contains(&turned) {
                seen.push(turned.clone());
                for top in 0..(image.len() + 1).saturating_sub(height) {
                    for left in 0..(image[0].len() + 1).saturating_sub(width) {
                        let is_right = |row: usize, col: usize| {
                            turned[row][col].is_none_or(|cell| cell == image[top + row][left + col])
                        };
                        if (0..height).all(|row| (0..width).all(|col| is_right(row, col))) {
                            let at = Placement::new(rotation, top as i32, left as i32);
                            matches.push(at.with_mirrored(mirrored));
                        }
                    }
                }
            }
            let column = |col: usize| turned.iter().rev().map(|row| row[col]).collect();
            turned = (0..width).map(column).collect();
        }
    }
    matches
}

fn wanted(pattern: &Grid, mask: Option<&Grid>) -> Wanted {
    let cell = |row, col| {
        let matters = mask.is_none_or(|mask| mask.get(row, col) == Some(true));
        pattern.get(row, col).filter(|_| matters).map(u8::from)
    };
    (0..pattern.height())
        .map(|row| (0..pattern.width()).map(|col| cell(row, col)).collect())
        .collect()
}

/// `sizes` gives the image's height and width, and the most that the pattern's may be.
fn assert_on_random_images(seed: u64, cases: usize, sizes: impl Fn(&mut Random) -> [usize; 4]) {
    let (mut random, mut found) = (Random::new(seed), 0);
    for case in 0..cases {
        let [height, width, most_height, most_width] = sizes(&mut random);
        let image = if case % 2 == 0 {
            random.grid(height, width)
        } else {
            random.wallpaper(height, width)
        };
        let (own_height, own_width) = (1 + random.below(most_height), 1 + random.below(most_width));
        let pattern = if own_height <= height && own_width <= width {
            random.window_of(&image, own_height, own_width)
        } else {
            random.grid(own_height, own_width)
        };
        let mask = (case % 3 == 0).then(|| random.grid(pattern.height(), pattern.width()));
        let (mirror, turn) = (random.below(2) == 0, random.below(4) > 0);

        let expected = reference(&wanted(&pattern, mask.as_ref()), &image, mirror, turn);
        let finder = Finder::new(&pattern).mirror(mirror).turn(turn);
        let finder = mask.as_ref().map_or(finder, |mask| finder.mask(mask).unwrap());
        for tuning in tunings() {
            let matches = || Matches::new(finder, &image, tuning);
            assert_eq!(matches().collect::<Vec<_>>(), expected, "{finder:?} {image:?} {tuning:?}");
            assert_eq!(matches().total(), expected.len() as u64, "{finder:?} {image:?} {tuning:?}");
        }
        found += usize::from(!expected.is_empty());
    }
    assert!((cases / 4..cases * 19 / 20).contains(&found), "{found} of {cases} had a match");
}

#[test]
fn tiny_images() {
    assert_on_random_images(20, 3000, |random| [1 + random.below(7), 1 + random.below(7), 4, 4]);
}

#[test]
fn images_around_word_boundaries() {
    assert_on_random_images(21, 150, |random| {
        let [height, width] = [(); 2].map(|()| WORD_BOUNDARIES[random.below(6)]);
        [height, width, height, width]
    });
}

#[test]
fn small_patterns_in_rows_of_several_chunks() {
    assert_on_random_images(22, 60, |random| {
        [4 + random.below(10), 1020 + random.below(3200), 12, 12]
    });
}

#[test]
fn wide_patterns() {
    assert_on_random_images(23, 90, |random| {
        [2 + random.below(9), 330 + random.below(400), 4, 330]
    });
}

#[test]
fn tall_patterns() {
    assert_on_random_images(24, 90, |random| {
        [200 + random.below(200), 2 + random.below(9), 200, 4]
    });
}

/// Most places nearly match, so that whole bands of rows are settled by runs.
#[test]
fn room_for_a_round_piece() {
    let mut random = Random::new(25);
    for (height, width, side, one_in) in
        [(150, 700, 12, 40), (9, 5000, 7, 20), (150, 600, 130, 9000)]
    {
        let image = Grid::from_fn(height, width, |_, _| random.below(one_in) == 0).unwrap();
        let from_middle = |index: usize| (2 * index + 1).abs_diff(side).pow(2);
        let disc =
            Grid::from_fn(side, side, |row, col| from_middle(row) + from_middle(col) < side * side);
        let (disc, empty) = (disc.unwrap(), Grid::from_fn(side, side, |_, _| false).unwrap());
        let expected = reference(&wanted(&empty, Some(&disc)), &image, false, true);
        assert!(!expected.is_empty());
        for tuning in tunings() {
            let matches = Matches::new(Finder::new(&empty).mask(&disc).unwrap(), &image, tuning);
            assert_eq!(matches.collect::<Vec<_>>(), expected, "{side} {tuning:?}");
        }
    }
}

#[test]
fn the_first_match_is_exact_even_when_fingerprints_collide() {
    // With base 1 a fingerprint only counts bumps.
    let weak =
        Tuning { max_probes: 0, period_passes: 1 << 20, fixed_base: Some(1), ..Tuning::new() };
    let (mut random, mut collisions) = (Random::new(25), 0);
    for case in 0..2000 {
        // With a budget, fingerprints take over in the middle of a row.
        let weak = Tuning { verify_passes: case % 4, ..weak };
        let image = random.grid(9, 12);
        let pattern = random.window_of(&image, 3, 2);
        let expected = reference(&wanted(&pattern, None), &image, false, true);
        let listed: Vec<_> = Matches::new(Finder::new(&pattern), &image, weak).collect();
        assert_eq!(listed.first(), expected.first(), "{pattern:?} {image:?}");
        collisions += usize::from(listed != expected);
    }
    assert!(collisions > 0);
}
