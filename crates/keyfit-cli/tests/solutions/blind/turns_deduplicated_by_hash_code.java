// Bug: repeated turns are recognised by Arrays.deepHashCode alone, which is the same for grids with equal anti-diagonal sums.
import java.util.*;
import java.util.stream.IntStream;

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length, span = n + m - 1;
        Map<Integer, int[][]> distinct = new HashMap<>();
        for (int t = 0; t < 4; t++) {
            distinct.putIfAbsent(Arrays.deepHashCode(key), key);
            int[][] next = new int[m][m];
            for (int i = 0; i < m; i++) for (int j = 0; j < m; j++) next[i][j] = key[m - 1 - j][i];
            key = next;
        }
        return distinct.values().stream().anyMatch(k -> IntStream.range(0, span * span).anyMatch(p -> {
            for (int q = 0; q < n * n; q++) {
                int r = q / n - p / span + m - 1, c = q % n - p % span + m - 1;
                int over = r >= 0 && c >= 0 && r < m && c < m ? k[r][c] : 0;
                if (over == lock[q / n][q % n]) return false;
            }
            return true;
        }));
    }
}
