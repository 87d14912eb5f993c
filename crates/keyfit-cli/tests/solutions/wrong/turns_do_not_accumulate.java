class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        int[][] now = key;
        for (int t = 0; t < 4; t++) {
            for (int x = 0; x <= n + m; x++)
                for (int y = 0; y <= n + m; y++)
                    if (check(now, lock, x, y)) return true;
            now = rotate(key); // 시계 방향 90도
        }
        return false;
    }

    public boolean check(int[][] key, int[][] lock, int x, int y) {
        int m = key.length, n = lock.length;
        int[][] map = new int[n + 2 * m][n + 2 * m];
        for (int i = 0; i < m; i++)
            System.arraycopy(key[i], 0, map[x + i], y, m);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (map[m + i][m + j] + lock[i][j] != 1) return false;
        return true;
    }

    public int[][] rotate(int[][] key) {
        int m = key.length;
        int[][] temp = new int[m][m];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++)
                temp[i][j] = key[m - j - 1][i];
        return temp;
    }
}
