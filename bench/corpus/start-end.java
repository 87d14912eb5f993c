import java.util.*;

class Solution {
    static int start, end, total;

    public boolean solution(int[][] key, int[][] lock) {
        start = key.length - 1;
        end = start + lock.length - 1;
        total = lock.length + 2 * start;

        for (int k = 0; k < 4; k++) {
            key = rotation(key);
            for (int x = 0; x <= end; x++) {
                for (int y = 0; y <= end; y++) {
                    if (go(x, y, key, lock)) {
                        System.out.println(k + " " + x + " " + y);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    static boolean go(int x, int y, int[][] key, int[][] lock) {
        int[][] board = new int[total][total];

        // 키 먼저 놓기
        for (int i = 0; i < key.length; i++) {
            for (int j = 0; j < key.length; j++) {
                board[x + i][y + j] = key[i][j];
            }
        }

        // 자물쇠 더하면서 확인
        for (int i = start; i < end; i++) {
            for (int j = start; j < end; j++) {
                board[i][j] += lock[i - start][j - start];
                if (board[i][j] != 1) return false;
            }
        }
        return true;
    }

    static int[][] rotation(int[][] arr) {
        int n = arr.length;
        int[][] temp = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                temp[n - j - 1][i] = arr[i][j];
            }
        }
        return temp;
    }
}
