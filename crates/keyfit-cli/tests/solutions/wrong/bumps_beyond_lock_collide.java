import java.util.ArrayList;
import java.util.List;

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length, holes = 0;
        List<int[]> bumps = new ArrayList<>();
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++)
                if (key[i][j] == 1) bumps.add(new int[] {i, j});
        for (int[] row : lock)
            for (int cell : row)
                if (cell == 0) holes++;
        if (holes == 0) return true;

        for (int turn = 0; turn < 4; turn++) {
            bumps.replaceAll(p -> new int[] {p[1], m - 1 - p[0]});
            for (int dr = 1 - m; dr < n; dr++)
                for (int dc = 1 - m; dc < n; dc++)
                    if (fills(bumps, lock, dr, dc, holes)) return true;
        }
        return false;
    }

    private boolean fills(List<int[]> bumps, int[][] lock, int dr, int dc, int holes) {
        int n = lock.length;
        for (int[] p : bumps) {
            int r = p[0] + dr, c = p[1] + dc;
            if (r < 0 || c < 0 || r >= n || c >= n) return false;
            if (lock[r][c] == 1) return false;
            holes--;
        }
        return holes == 0;
    }
}
