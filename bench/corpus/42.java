import java.io.*;
import java.util.*;

public class Solution {
    static int[][][] keys;

    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        keys = new int[4][m][m];
        keys[0] = key;
        for (int d = 1; d < 4; d++)
            for (int i = 0; i < m; i++)
                for (int j = 0; j < m; j++)
                    keys[d][j][m - 1 - i] = keys[d - 1][i][j];

        int lim = n + m - 1;
        for (int[][] k : keys) {
            for (int i = 0; i < lim; i++) {
                for (int j = i; j < lim; j++) {
                    if (go(k, lock, i, j)) return true;
                }
            }
        }
        return false;
    }

    // 열쇠를 큰 판에 찍고 자물쇠와 xor
    static boolean go(int[][] k, int[][] lock, int sy, int sx) {
        int m = k.length, n = lock.length;
        int[][] paper = new int[n + 2 * m][n + 2 * m];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++)
                paper[sy + i][sx + j] = k[i][j];

        int cnt = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                cnt += paper[i + m - 1][j + m - 1] ^ lock[i][j];
        return cnt == n * n;
    }
}
