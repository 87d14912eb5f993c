public class Main {
    public static void main(String[] args) {
        int[][] key = {{0, 0, 0}, {1, 0, 0}, {0, 1, 1}};
        int[][] lock = {{1, 1, 1}, {1, 1, 0}, {1, 0, 1}};
        System.out.println(new Solution().solution(key, lock));
    }

    static class Solution {
        public boolean solution(int[][] key, int[][] lock) {
            int m = key.length, n = lock.length;
            int[][] board = new int[3 * n][3 * n];
            toggle(board, lock, n, n);

            for (int t = 0; t < 4; t++) {
                for (int x = 1; x < 2 * n; x++) {
                    for (int y = 1; y < 2 * n; y++) {
                        toggle(board, key, x, y);
                        int ones = 0;
                        for (int i = n; i < 2 * n; i++)
                            for (int j = n; j < 2 * n; j++) ones += board[i][j];
                        if (ones == n * n) return true;
                        toggle(board, key, x, y);
                    }
                }
                int[][] next = new int[m][m];
                for (int i = 0; i < m; i++)
                    for (int j = 0; j < m; j++) next[i][j] = key[j][m - 1 - i];
                key = next;
            }
            return false;
        }

        void toggle(int[][] board, int[][] piece, int x, int y) {
            for (int i = 0; i < piece.length; i++)
                for (int j = 0; j < piece.length; j++) board[x + i][y + j] ^= piece[i][j];
        }
    }
}
