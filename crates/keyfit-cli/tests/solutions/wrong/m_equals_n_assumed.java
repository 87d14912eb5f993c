class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int n = lock.length;

        for (int r = 0; r < 4; r++) {
            int[][] turned = new int[n][n];
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    turned[j][n - 1 - i] = key[i][j];
            key = turned;

            // 열쇠를 3배 크기 판에 놓고 자물쇠를 움직인다
            int[][] big = new int[n * 3][n * 3];
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    big[n + i][n + j] = key[i][j];

            for (int x = 1; x < n * 2; x++)
                for (int y = 1; y < n * 2; y++)
                    if (match(big, lock, x, y)) return true;
        }
        return false;
    }

    boolean match(int[][] big, int[][] lock, int x, int y) {
        for (int i = 0; i < lock.length; i++)
            for (int j = 0; j < lock.length; j++)
                if ((big[x + i][y + j] ^ lock[i][j]) == 0) return false;
        return true;
    }
}
