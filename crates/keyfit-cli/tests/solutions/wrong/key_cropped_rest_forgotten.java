import java.util.Arrays;

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        int top = n, left = n, bottom = -1, right = -1;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (lock[i][j] == 1) continue;
                top = Math.min(top, i);
                bottom = Math.max(bottom, i);
                left = Math.min(left, j);
                right = Math.max(right, j);
            }
        }
        if (bottom < 0) return true;
        int h = bottom - top + 1, w = right - left + 1;

        for (int t = 0; t < 4; t++) {
            for (int r = 0; r + h <= m; r++)
                for (int c = 0; c + w <= m; c++)
                    if (fits(crop(key, r, c, h, w), lock, top, left)) return true;
            int[][] next = new int[m][m];
            for (int i = 0; i < m; i++)
                for (int j = 0; j < m; j++)
                    next[i][j] = key[j][m - 1 - i];
            key = next;
        }
        return false;
    }

    // 열쇠에서 필요한 만큼만 잘라낸다
    int[][] crop(int[][] key, int r, int c, int h, int w) {
        int[][] piece = new int[h][];
        for (int i = 0; i < h; i++) piece[i] = Arrays.copyOfRange(key[r + i], c, c + w);
        return piece;
    }

    boolean fits(int[][] piece, int[][] lock, int top, int left) {
        for (int i = 0; i < piece.length; i++)
            for (int j = 0; j < piece[i].length; j++)
                if (piece[i][j] + lock[top + i][left + j] != 1) return false;
        return true;
    }
}
