class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        int size = n + 2 * m - 2;
        int[][] board = new int[size][size];
        add(board, lock, m - 1, m - 1, 1);

        for (int k = 0; k < 4; k++) {
            for (int x = 0; x < size - m; x++) {
                for (int y = 0; y < size - m; y++) {
                    add(board, key, x, y, 1);
                    if (isOpen(board, m - 1, n)) return true;
                    add(board, key, x, y, -1);
                }
            }
            int[][] rotated = new int[m][m];
            for (int i = 0; i < m; i++)
                for (int j = 0; j < m; j++)
                    rotated[i][j] = key[m - 1 - j][i];
            key = rotated;
        }
        return false;
    }

    void add(int[][] board, int[][] piece, int x, int y, int sign) {
        for (int i = 0; i < piece.length; i++)
            for (int j = 0; j < piece.length; j++)
                board[x + i][y + j] += sign * piece[i][j];
    }

    boolean isOpen(int[][] board, int from, int n) {
        for (int i = from; i < from + n; i++)
            for (int j = from; j < from + n; j++)
                if (board[i][j] != 1) return false;
        return true;
    }
}
