import java.util.*;

class Point {
    int r, c;

    Point(int r, int c) {
        this.r = r;
        this.c = c;
    }
}

public class LockAndKey {
    static List<Point> bumps = new ArrayList<>();
    static int holes = 0;

    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++)
                if (key[i][j] == 1) bumps.add(new Point(i, j));
        for (int[] row : lock)
            for (int v : row)
                if (v == 0) holes++;
        if (holes == 0) return true;

        for (int t = 0; t < 4; t++) {
            for (int dr = 1 - m; dr < n; dr++)
                for (int dc = 1 - m; dc < n; dc++)
                    if (filled(lock, dr, dc) == holes) return true;
            bumps.replaceAll(p -> new Point(p.c, m - 1 - p.r));
        }
        return false;
    }

    static int filled(int[][] lock, int dr, int dc) {
        int count = 0;
        for (Point p : bumps) {
            int r = p.r + dr, c = p.c + dc;
            if (r < 0 || c < 0 || r >= lock.length || c >= lock.length) continue;
            if (lock[r][c] == 1) return -1;
            count++;
        }
        return count;
    }
}
