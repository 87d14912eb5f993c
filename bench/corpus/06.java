import java.util.ArrayList;
import java.util.List;

class Solution {
    static class Point {
        int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public String toString() {
            return "(" + x + "," + y + ")";
        }
    }

    int n;

    boolean inRange(int x, int y) {
        return x > 0 && y > 0 && x < n && y < n;
    }

    public boolean solution(int[][] key, int[][] lock) {
        n = lock.length;
        int m = key.length;
        List<Point> list = new ArrayList<>();
        int total = 0;

        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++)
                if (key[i][j] == 1) list.add(new Point(i, j));

        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (lock[i][j] == 0) total++;

        for (int k = 0; k < 4; k++) {
            for (int i = -m + 1; i < n; i++) {
                loop:
                for (int j = -m + 1; j < n; j++) {
                    int fill = 0;
                    for (Point p : list) {
                        if (!inRange(p.x + i, p.y + j)) continue;
                        if (lock[p.x + i][p.y + j] == 1) continue loop;
                        fill++;
                    }
                    if (fill == total) return true;
                }
            }
            for (Point p : list) {
                int t = p.x;
                p.x = p.y;
                p.y = m - 1 - t;
            }
        }
        return false;
    }
}
