class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        for (int dir = 0; dir < 4; dir++)
            for (int top = 2 - m; top < n; top++)
                for (int left = 1 - m; left < n; left++)
                    if (opens(key, lock, dir, top, left)) return true;
        return false;
    }

    private boolean opens(int[][] key, int[][] lock, int dir, int top, int left) {
        for (int r = 0; r < lock.length; r++)
            for (int c = 0; c < lock.length; c++)
                if (lock[r][c] == keyAt(key, dir, r - top, c - left)) return false;
        return true;
    }

    // Reads the turned key without building it.
    private int keyAt(int[][] key, int dir, int r, int c) {
        int last = key.length - 1;
        if (r < 0 || c < 0 || r > last || c > last) return 0;
        switch (dir) {
            case 0: return key[r][c];
            case 1: return key[last - c][r];
            case 2: return key[last - r][last - c];
            default: return key[c][last - r];
        }
    }
}
