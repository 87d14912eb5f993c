import java.util.Arrays;

class Solution {
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    public boolean solution(int[][] key, int[][] lock) {
        boolean answer = false;

        for (int i = 0; i < 4; i++) {
            key = turnRight(key);
            System.out.println(Arrays.deepToString(key));
            if (overlay(key, lock)) {
                answer = true;
            }
        }

        return answer;
    }

    public static boolean overlay(int[][] key, int[][] lock) {
        for (int y = 0; y < lock.length; y++) {
            for (int x = 0; x < lock.length; x++) {
                int value = lock[y][x];
                if (y < key.length && x < key.length) {
                    value += key[y][x];
                }
                if (value != 1) {
                    return false;
                }
            }
        }
        return true;
    }

    public static int[][] turnRight(int[][] key) {
        int last = key.length - 1;
        int[][] turned = new int[last + 1][last + 1];
        for (int y = 0; y <= last; y++) {
            for (int x = 0; x <= last; x++) {
                turned[x][last - y] = key[y][x];
            }
        }
        return turned;
    }
}
