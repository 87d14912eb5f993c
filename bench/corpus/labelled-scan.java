class Solution {
    static int M, N, empty;

    public boolean solution(int[][] key, int[][] lock) {
        M = key.length;
        N = lock.length;
        empty = 0;
        for (int[] row : lock)
            for (int v : row)
                if (v == 0) empty++;

        for (int d = 0; d < 4; d++) {
            for (int r = -M + 1; r < N; r++) {
                for (int c = -M + 1; c < N; c++) {
                    int cnt = 0;
                    outer:
                    for (int i = 0; i < M; i++) {
                        for (int j = 0; j < M; j++) {
                            if (!isIn(r + i, c + j) || key[i][j] == 0) continue;
                            if (lock[r + i][c + j] == 1) break outer;
                            cnt++;
                        }
                    }
                    if (cnt == empty) return true;
                }
            }
            key = rotate(key);
        }
        return false;
    }

    static boolean isIn(int r, int c) {
        return r >= 0 && c >= 0 && r < N && c < N;
    }

    static int[][] rotate(int[][] src) {
        int[][] dst = new int[M][M];
        for (int i = 0; i < M; i++)
            for (int j = 0; j < M; j++)
                dst[i][j] = src[M - 1 - j][i];
        return dst;
    }
}
