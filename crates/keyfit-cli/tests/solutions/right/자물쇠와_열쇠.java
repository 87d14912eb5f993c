package programmers.level3;

public class 자물쇠와_열쇠 {
    public static void main(String[] args) {
        int[][] key = {{0, 0, 0}, {1, 0, 0}, {0, 1, 1}};
        int[][] lock = {{1, 1, 1}, {1, 1, 0}, {1, 0, 1}};
        System.out.println(solution(key, lock));
    }

    public static boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        for (int d = 0; d < 4; d++) {
            for (int x = 1 - m; x < n; x++)
                for (int y = 1 - m; y < n; y++)
                    if (열리는가(key, lock, x, y)) return true;
            key = 회전(key);
        }
        return false;
    }

    static boolean 열리는가(int[][] key, int[][] lock, int x, int y) {
        for (int i = 0; i < lock.length; i++) {
            for (int j = 0; j < lock.length; j++) {
                int r = i - x, c = j - y;
                boolean inside = r >= 0 && c >= 0 && r < key.length && c < key.length;
                if (lock[i][j] + (inside ? key[r][c] : 0) != 1) return false;
            }
        }
        return true;
    }

    static int[][] 회전(int[][] key) {
        int m = key.length;
        int[][] result = new int[m][m];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++)
                result[i][j] = key[m - 1 - j][i];
        return result;
    }
}
