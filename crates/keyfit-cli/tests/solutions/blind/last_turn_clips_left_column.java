// Bug: of four hand-written turns, the 270 degree one tests column > 0, so its bumps on the lock's left column are dropped.
import java.util.BitSet;

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length, e = m - 1;
        BitSet holes = new BitSet();
        for (int i = 0; i < n * n; i++) holes.set(i, lock[i / n][i % n] == 0);
        for (int y = -e; y < n; y++)
            for (int x = -e; x < n; x++) {
                BitSet a = new BitSet(), b = new BitSet(), c = new BitSet(), d = new BitSet();
                for (int i = 0; i < m; i++) {
                    int row = y + i;
                    if (row < 0 || row >= n) continue;
                    for (int j = 0; j < m; j++) {
                        int col = x + j;
                        if (col >= 0 && col < n && key[i][j] == 1) a.set(row * n + col);
                        if (col >= 0 && col < n && key[e - j][i] == 1) b.set(row * n + col);
                        if (col >= 0 && col < n && key[e - i][e - j] == 1) c.set(row * n + col);
                        if (col > 0 && col < n && key[j][e - i] == 1) d.set(row * n + col);
                    }
                }
                if (holes.equals(a) || holes.equals(b) || holes.equals(c) || holes.equals(d)) return true;
            }
        return false;
    }
}
