class Solution {
    static int M, N, size;

    public boolean solution(int[][] key, int[][] lock) {
        M = key.length;
        N = lock.length;
        size = N + 2 * (M - 1);

        // 자물쇠 확장
        int[][] map = new int[size][size];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                map[i + M - 1][j + M - 1] = lock[i][j];
            }
        }

        for (int d = 0; d < 4; d++) {
            for (int x = 0; x <= size - M; x++) {
                for (int y = 0; y <= size - M; y++) {
                    int[][] tmp = new int[size][size];
                    for (int i = 0; i < size; i++) {
                        tmp[i] = map[i].clone();
                    }
                    put(tmp, key, x, y);
                    if (check(tmp)) return true;
                }
            }
            key = rotate(key);
        }
        return false;
    }

    // 열쇠 끼우기
    static void put(int[][] tmp, int[][] key, int x, int y) {
        for (int i = 0; i < M; i++) {
            for (int j = 0; j < M; j++) {
                tmp[x + i][y + j] += key[i][j];
            }
        }
    }

    static boolean check(int[][] tmp) {
        for (int i = M - 1; i < M - 1 + N; i++) {
            for (int j = M - 1; j < M - 1 + N; j++) {
                if (tmp[i][j] != 1) return false;
            }
        }
        return true;
    }

    // 90도 회전
    static int[][] rotate(int[][] key) {
        int[][] res = new int[M][M];
        for (int i = 0; i < M; i++) {
            for (int j = 0; j < M; j++) {
                res[i][j] = key[M - 1 - j][i];
            }
        }
        return res;
    }
}
