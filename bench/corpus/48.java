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
        need = need.substring(need.indexOf('1'), need.lastIndexOf('1') + 1);

        for (int i = 0; i < 4; i++) {
            String s = toLine(key, n);
            System.out.println(s + " / " + need);
            if (s.contains(need)) return true;
            key = right(key);
        }
        return false;
    }

    private String toLine(int[][] key, int width) {
        StringBuilder sb = new StringBuilder();
        for (int[] line : key) {
            for (int j = 0; j < width; j++) {
                sb.append(j < line.length ? line[j] : 0);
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
