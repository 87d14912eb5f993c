import java.util.ArrayList;
import java.util.List;

class Solution {

	private static class Point {
		int row;
		int col;

		Point(int row, int col) {
			this.row = row;
			this.col = col;
		}

		void turn(int size) {
			int oldRow = row;
			row = col;
			col = size - 1 - oldRow;
		}
	}

	public boolean solution(int[][] key, int[][] lock) {
		List<Point> bumps = find(key, 1);
		int grooves = find(lock, 0).size();

		for (int turn = 0; turn < 4; turn++) {
			for (int dr = 1 - key.length; dr < lock.length; dr++) {
				for (int dc = 1 - key.length; dc < lock.length; dc++) {
					if (fits(bumps, lock, dr, dc, grooves)) {
						return true;
					}
				}
			}
			bumps.forEach(p -> p.turn(key.length));
		}
		return false;
	}

	private boolean fits(List<Point> bumps, int[][] lock, int dr, int dc, int grooves) {
		int filled = 0;
		for (Point p : bumps) {
			int r = p.row + dr;
			int c = p.col + dc;
			if (r < 0 || c < 0 || r >= lock.length || c >= lock.length) {
				continue;
			}
			if (lock[r][c] == 1) {
				return false;
			}
			filled++;
		}
		return filled == grooves;
	}

	private List<Point> find(int[][] grid, int value) {
		List<Point> points = new ArrayList<>();
		for (int r = 0; r < grid.length; r++) {
			for (int c = 0; c < grid.length; c++) {
				if (grid[r][c] == value) {
					points.add(new Point(r, c));
				}
			}
		}
		return points;
	}
}
