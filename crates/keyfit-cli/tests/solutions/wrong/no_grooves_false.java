class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        int holes = 0;
        for (int[] row : lock)
            for (int v : row)
                if (v == 0) holes++;

        for (int d = 0; d < 4; d++) {
            for (int x = 1 - m; x < n; x++)
                for (int y = 1 - m; y < n; y++)
                    if (fits(key, lock, x, y, holes)) return true;
            key = rotate(key);
        }
        return false;
    }

    private boolean fits(int[][] key, int[][] lock, int x, int y, int holes) {
        boolean done = false;
        for (int i = 0; i < key.length; i++) {
            for (int j = 0; j < key.length; j++) {
                int r = x + i, c = y + j;
                if (r < 0 || c < 0 || r >= lock.length || c >= lock.length) continue;
                if (key[i][j] == 0) continue;
                if (lock[r][c] == 1) return false;
                if (--holes == 0) done = true; // 마지막 홈을 채움
            }
        }
        return done;
    }

    private int[][] rotate(int[][] key) {
        int m = key.length;
        int[][] next = new int[m][m];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++)
                next[i][j] = key[m - 1 - j][i];
        return next;
    }
}
