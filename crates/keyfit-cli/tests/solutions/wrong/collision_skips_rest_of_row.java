class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int n = lock.length;
        int empty = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                empty += 1 - lock[i][j];

        for (int turn = 0; turn < 4; turn++) {
            key = turn(key);
            for (int r = -key.length + 1; r < n; r++)
                for (int c = -key.length + 1; c < n; c++)
                    if (count(key, lock, r, c) == empty) return true;
        }
        return false;
    }

    int count(int[][] key, int[][] lock, int r, int c) {
        int m = key.length, n = lock.length, filled = 0;
        for (int i = Math.max(r, 0); i < Math.min(r + m, n); i++) {
            for (int j = Math.max(c, 0); j < Math.min(c + m, n); j++) {
                if (key[i - r][j - c] == 0) continue;
                // 돌기끼리 만나면 안 된다
                if (lock[i][j] == 1) break;
                filled++;
            }
        }
        return filled;
    }

    int[][] turn(int[][] a) {
        int[][] b = new int[a.length][a.length];
        for (int i = 0; i < a.length; i++)
            for (int j = 0; j < a.length; j++)
                b[j][a.length - 1 - i] = a[i][j];
        return b;
    }
}
