class Solution {
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};
    static boolean[][] visited;
    static boolean found;
    static int N;

    public boolean solution(int[][] key, int[][] lock) {
        N = lock.length;
        found = false;

        int[][] cur = new int[N][N];
        for (int i = 0; i < key.length; i++) {
            for (int j = 0; j < key.length; j++) {
                cur[i][j] = key[i][j];
            }
        }

        for (int i = 0; i < 4; i++) {
            visited = new boolean[2 * N + 1][2 * N + 1];
            dfs(cur, lock, N, N);
            cur = rotate(cur);
        }
        return found;
    }

    static void dfs(int[][] cur, int[][] lock, int r, int c) {
        if (found) return;
        visited[r][c] = true;
        if (correct(cur, lock)) {
            found = true;
            return;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (nr < 1 || nc < 1 || nr >= 2 * N || nc >= 2 * N || visited[nr][nc]) continue;
            dfs(shift(cur, d), lock, nr, nc);
        }
    }

    static int[][] shift(int[][] cur, int d) {
        int[][] next = new int[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                int ni = i + dr[d];
                int nj = j + dc[d];
                if (ni >= 0 && nj >= 0 && ni < N && nj < N) next[ni][nj] = cur[i][j];
            }
        }
        return next;
    }

    static int[][] rotate(int[][] cur) {
        int[][] next = new int[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                next[j][N - 1 - i] = cur[i][j];
            }
        }
        return next;
    }

    static boolean correct(int[][] cur, int[][] lock) {
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (cur[i][j] == lock[i][j]) return false;
            }
        }
        return true;
    }
}
