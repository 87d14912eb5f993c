import java.util.*;

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int n = lock.length;

        // 자물쇠를 뒤집어서 한 줄로
        StringBuilder sb = new StringBuilder();
        for (int[] line : lock) {
            for (int v : line) sb.append(v == 0 ? '1' : '0');
        }
        String need = sb.toString();
        if (!need.contains("1")) return true;

        for (int i = 0; i < 4; i++) {
            for (int y = 1 - key.length; y < n; y++) {
                for (int x = 1 - key.length; x < n; x++) {
                    if (toLine(key, n, y, x).equals(need)) return true;
                }
            }
            key = right(key);
        }
        return false;
    }

    private String toLine(int[][] key, int width, int y, int x) {
        StringBuilder sb = new StringBuilder();
        for (int i = -y; i < width - y; i++) {
            for (int j = -x; j < width - x; j++) {
                sb.append(i >= 0 && j >= 0 && i < key.length && j < key.length ? key[i][j] : 0);
            }
        }
        return sb.toString();
    }

    private int[][] right(int[][] key) {
        int e = key.length - 1;
        int[][] res = new int[e + 1][e + 1];
        for (int i = 0; i <= e; i++) {
            for (int j = 0; j <= e; j++) res[i][j] = key[e - j][i];
        }
        return res;
    }
}
