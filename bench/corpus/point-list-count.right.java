import java.util.ArrayList;
import java.util.List;

class Solution {

    static class Point {
        int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    public boolean solution(int[][] key, int[][] lock) {
        List<Point> bumps = new ArrayList<>();
        for (int i = 0; i < key.length; i++) {
            for (int j = 0; j < key.length; j++) {
                if (key[i][j] == 1) bumps.add(new Point(i, j));
            }
        }

        int holeCount = 0;
        for (int[] line : lock) {
            for (int cell : line) {
                if (cell == 0) holeCount++;
            }
        }

        for (int turn = 0; turn < 4; turn++) {
            for (int a = -key.length; a <= lock.length; a++) {
                for (int b = -key.length; b <= lock.length; b++) {
                    if (countFilled(bumps, lock, a, b) == holeCount) return true;
                }
            }
            for (Point p : bumps) {
                int temp = p.x;
                p.x = p.y;
                p.y = key.length - 1 - temp;
            }
        }
        return false;
    }

    int countFilled(List<Point> bumps, int[][] lock, int a, int b) {
        int filled = 0;
        for (Point p : bumps) {
            int nx = p.x + a;
            int ny = p.y + b;
            if (nx < 0 || ny < 0 || nx >= lock.length || ny >= lock.length) continue;
            if (lock[nx][ny] == 1) {
                return -1;
            }
            filled++;
        }
        return filled;
    }
}
