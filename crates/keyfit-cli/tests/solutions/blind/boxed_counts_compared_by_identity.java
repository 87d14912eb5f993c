// Bug: two Integer counts are compared with ==, which holds only up to 127.
import java.util.*;

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        Map<Integer, Integer> total = new HashMap<>();
        for (int[] row : lock) for (int v : row) total.merge(v, 1, Integer::sum);
        for (int t = 0; t < 4; t++) {
            for (int y = 1 - m; y < n; y++)
                for (int x = 1 - m; x < n; x++) {
                    Map<Integer, Integer> hit = new HashMap<>();
                    for (int i = Math.max(0, y); i < Math.min(n, y + m) && !hit.containsKey(1); i++)
                        for (int j = Math.max(0, x); j < Math.min(n, x + m); j++)
                            if (key[i - y][j - x] == 1) hit.merge(lock[i][j], 1, Integer::sum);
                    if (!hit.containsKey(1) && hit.get(0) == total.get(0)) return true;
                }
            int[][] next = new int[m][m];
            for (int i = 0; i < m * m; i++) next[i % m][m - 1 - i / m] = key[i / m][i % m];
            key = next;
        }
        return false;
    }
}
