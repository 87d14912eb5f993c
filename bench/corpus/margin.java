import java.io.*;
import java.util.*;

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length;
        int n = lock.length;
        int size = n + 2 * m - 2;

        /* 확장 배열 */
        int[][] origin = new int[size][size];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                origin[i + m][j + m] = lock[i][j];
            }
        }

        /* 0, 90, 180, 270 */
        int[][][] keys = new int[4][m][m];
        keys[0] = key;
        for (int d = 1; d < 4; d++) {
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < m; j++) {
                    keys[d][i][j] = keys[d - 1][m - j - 1][i];
                }
            }
        }

        for (int a = 0; a < size - m; a++) {
            for (int b = 0; b < size - m; b++) {
                for (int[][] k : keys) {
                    int[][] copy = new int[size][];
                    for (int i = 0; i < size; i++) copy[i] = Arrays.copyOf(origin[i], size);

                    for (int i = 0; i < m; i++) {
                        for (int j = 0; j < m; j++) {
                            copy[a + i][b + j] += k[i][i];
                        }
                    }

                    int one = 0;
                    for (int i = m - 1; i < m - 1 + n; i++) {
                        for (int j = m - 1; j < m - 1 + n; j++) {
                            if (copy[i][j] == 1) one++;
                        }
                    }
                    // System.out.println(Arrays.deepToString(copy));
                    if (one == n * n) return true;
                }
            }
        }
        return false;
    }
}
