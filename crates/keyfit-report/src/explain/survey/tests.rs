use super::*;

#[test]
fn each_origin_formula_leads_back_to_the_cell() {
    for bump in 0..6 {
        let key = Grid::from_fn(2, 3, |row, col| row * 3 + col == bump).unwrap();
        for pose in survey(&key, &key, true) {
            let i = pose.cells.iter().position(|row| row.contains(&1)).unwrap();
            let j = pose.cells[i].iter().position(|&cell| cell == 1).unwrap();
            let follow = |index: Index, len: usize| {
                let value = if index.name == 'i' { i } else { j };
                if index.reversed { len - 1 - value } else { value }
            };
            assert_eq!(follow(pose.origin[0], 2) * 3 + follow(pose.origin[1], 3), bump);
        }
    }
}
