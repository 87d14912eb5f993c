package kakao2020;

// 2020 카카오 블라인드 채용: 자물쇠와 열쇠
public class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        for (int t = 0; t < 4; t++) {
            // 열쇠 둘레를 자물쇠 크기만큼 넓힌다
            int[][] wide = new int[m + 2 * n][m + 2 * n];
            int[][] next = new int[m][m];
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < m; j++) {
                    wide[n + i][n + j] = key[i][j];
                    next[j][m - 1 - i] = key[i][j];
                }
            }
            for (int x = 0; x <= m + n; x++)
                for (int y = 0; y <= m + n; y++)
                    if (match(wide, lock, x, y)) return true;
            key = next;
        }
        return false;
    }

    /* 홈과 돌기가 전부 맞물리는지 검사 */
    private boolean match(int[][] wide, int[][] lock, int x, int y) {
        for (int i = 0; i < lock.length; i++)
            for (int j = 0; j < lock.length; j++)
                if (wide[x + i][y + j] == lock[i][j]) return false;
        return true;
    }
}
