class Solution {
    static int M, N;
    static int[][] map;

    public boolean solution(int[][] key, int[][] lock) {
        M = key.length;
        N = lock.length;
        map = new int[M * 3][M * 3];

        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                map[i + M][j + M] = lock[i][j];
            }
        }

        for (int d = 0; d < 4; d++) {
            for (int r = 1; r < M + N; r++) {
                for (int c = 1; c < M + N; c++) {
                    insert(key, r, c, 1);
                    if (isOpen()) return true;
                    insert(key, r, c, -1);
                }
            }
            key = rotate(key);
        }
        return false;
    }

    static void insert(int[][] key, int r, int c, int op) {
        for (int i = 0; i < M; i++)
            for (int j = 0; j < M; j++)
                map[r + i][c + j] += key[i][j] * op;
    }

    static boolean isOpen() {
        for (int i = M; i < M + N; i++)
            for (int j = M; j < M + N; j++)
                if (map[i][j] != 1) return false;
        return true;
    }

    // 시계방향 90도
    static int[][] rotate(int[][] src) {
        int[][] dst = new int[M][M];
        for (int i = 0; i < M; i++)
            for (int j = 0; j < M; j++)
                dst[i][j] = src[M - 1 - j][i];
        return dst;
    }
}
