class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length;
        int n = lock.length;

        for (int d = 0; d < 4; d++) {
            for (int dy = -m + 1; dy < n; dy++) {
                for (int dx = -m + 1; dx < n; dx++) {
                    if (isMatch(key, lock, dy, dx)) {
                        return true;
                    }
                }
            }
            key = rotate(key);
        }
        return false;
    }

    // 열쇠를 (dy, dx)만큼 옮겨서 맞춰본다
    private boolean isMatch(int[][] key, int[][] lock, int dy, int dx) {
        for (int y = 0; y < lock.length; y++) {
            for (int x = 0; x < lock.length; x++) {
                int ky = y - dy;
                int kx = x - dx;
                int sum = lock[y][x];
                if (ky >= 0 && ky < key.length && kx >= 0 && kx < key.length) {
                    sum += key[ky][kx];
                }
                if (sum != 1) {
                    return false;
                }
            }
        }
        return true;
    }

    // 시계 방향 회전
    private int[][] rotate(int[][] key) {
        int len = key.length;
        int[][] rotated = new int[len][len];
        for (int i = 0; i < len; i++) {
            for (int j = 0; j < len; j++) {
                rotated[i][j] = key[len - 1 - j][i];
            }
        }
        return rotated;
    }
}
