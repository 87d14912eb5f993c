class Solution {
    int holes;
    boolean answer;

    public boolean solution(int[][] key, int[][] lock) {
        for (int[] row : lock)
            for (int v : row) holes += 1 - v;
        System.out.println("holes = " + holes);

        for (int t = 0; t < 4 && !answer; t++) {
            rotate(key);
            for (int x = 1 - key.length; x < lock.length; x++)
                for (int y = 1 - key.length; y < lock.length; y++)
                    insert(key, lock, x, y);
        }
        return answer;
    }

    void insert(int[][] key, int[][] lock, int x, int y) {
        int left = holes;
        for (int r = Math.max(0, x); r < Math.min(lock.length, x + key.length); r++) {
            for (int c = Math.max(0, y); c < Math.min(lock.length, y + key.length); c++) {
                if (key[r - x][c - y] == lock[r][c]) return;
                left -= key[r - x][c - y];
            }
        }
        if (left == 0) answer = true;
    }

    void rotate(int[][] a) {
        int last = a.length - 1;
        for (int i = 0; i < a.length / 2; i++) {
            for (int j = i; j < last - i; j++) {
                int temp = a[i][j];
                a[i][j] = a[last - j][i];
                a[last - j][i] = a[last - i][last - j];
                a[last - i][last - j] = a[j][last - i];
                a[j][last - i] = temp;
            }
        }
    }
}
