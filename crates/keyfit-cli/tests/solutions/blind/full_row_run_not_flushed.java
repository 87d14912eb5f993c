// Bug: run-length coding never emits a run that spans a whole row, because it closes the last run only if it began after column 0.
import java.util.*;

class Solution {
    private String runs(int[] row, int shift, int n, int value) {
        StringBuilder out = new StringBuilder();
        int start = -1;
        for (int c = 0; c < n; c++) {
            boolean on = c >= shift && c - shift < row.length && row[c - shift] == value;
            if (on && start < 0) start = c;
            if (!on && start >= 0) {
                out.append(start).append('-').append(c).append(',');
                start = -1;
            }
        }
        if (start > 0) out.append(start).append('-').append(n);
        return out.toString();
    }

    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        List<String> want = new ArrayList<>();
        for (int[] row : lock) want.add(runs(row, 0, n, 0));
        for (int t = 0; t < 4; t++) {
            for (int x = 1 - m; x < n; x++) {
                List<String> sheet = new ArrayList<>(Collections.nCopies(n - 1, ""));
                for (int[] row : key) sheet.add(runs(row, x, n, 1));
                sheet.addAll(Collections.nCopies(n - 1, ""));
                if (Collections.indexOfSubList(sheet, want) >= 0) return true;
            }
            int[][] next = new int[m][m];
            for (int i = 0; i < m; i++) for (int j = 0; j < m; j++) next[j][m - 1 - i] = key[i][j];
            key = next;
        }
        return false;
    }
}
