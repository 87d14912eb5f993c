// Bug: candidates are removed from a list inside a forward index loop, so the one after each removal escapes that row's check.
import java.util.*;

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        List<int[]> holes = new ArrayList<>();
        for (int i = 0; i < n * n; i++) if (lock[i / n][i % n] == 0) holes.add(new int[] {i / n, i % n});
        List<int[]> alive = new ArrayList<>();
        for (int t = 0; t < 4; t++)
            for (int y = 1 - m; y < n; y++)
                for (int x = 1 - m; x < n; x++) alive.add(new int[] {t, y, x});
        alive.removeIf(p -> holes.stream().anyMatch(h -> over(key, p, h[0], h[1]) == 0));
        for (int r = 0; r < n; r++)
            for (int k = 0; k < alive.size(); k++)
                for (int c = 0; c < n; c++)
                    if (lock[r][c] + over(key, alive.get(k), r, c) == 2) {
                        alive.remove(k);
                        break;
                    }
        return !alive.isEmpty();
    }

    private int over(int[][] key, int[] p, int r, int c) {
        int e = key.length - 1, i = r - p[1], j = c - p[2];
        if (i < 0 || j < 0 || i > e || j > e) return 0;
        switch (p[0]) {
            case 0: return key[i][j];
            case 1: return key[e - j][i];
            case 2: return key[e - i][e - j];
            default: return key[j][e - i];
        }
    }
}
