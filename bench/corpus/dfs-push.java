import java.util.*;

class Solution {
    int[] dr = {-1, 1, 0, 0};
    int[] dc = {0, 0, -1, 1};
    int n;
    int[][] target;
    Set<String> seen;

    public boolean solution(int[][] key, int[][] lock) {
        n = lock.length;
        target = lock;
        seen = new HashSet<>();
        int[][] frame = new int[n][n];
        for (int i = 0; i < key.length; i++) {
            frame[i] = Arrays.copyOf(key[i], n);
        }

        for (int t = 0; t < 4; t++) {
            if (dfs(frame)) return true;
            frame = rotate(frame);
        }
        return false;
    }

    boolean dfs(int[][] cur) {
        if (!seen.add(Arrays.deepToString(cur))) return false;
        if (same(cur)) return true;
        for (int d = 0; d < 4; d++) {
            if (dfs(push(cur, dr[d], dc[d]))) return true;
        }
        return false;
    }

    // 상하좌우 이동
    int[][] push(int[][] cur, int r, int c) {
        int[][] next = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (i + r < 0 || i + r >= n || j + c < 0 || j + c >= n) continue;
                next[i + r][j + c] = cur[i][j];
            }
        }
        return next;
    }

    int[][] rotate(int[][] cur) {
        int[][] next = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                next[j][n - 1 - i] = cur[i][j];
        return next;
    }

    boolean same(int[][] cur) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if ((cur[i][j] ^ target[i][j]) == 0) return false;
        return true;
    }
}
