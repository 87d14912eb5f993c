public class LockAndKey {

    public boolean solution(int[][] key, int[][] lock) {
        boolean answer = false;

        int[][] key90 = getRotated(key);
        int[][] key180 = getRotated(key90);
        int[][] key270 = getRotated(key180);

        if (compare(key, lock)) {
            answer = true;
        } else if (compare(key90, lock)) {
            answer = true;
        } else if (compare(key180, lock)) {
            answer = true;
        } else if (compare(key270, lock)) {
            answer = true;
        }

        return answer;
    }

    public boolean compare(int[][] key, int[][] lock) {
        for (int i = 0; i < key.length; i++) {
            for (int j = 0; j < key[i].length; j++) {
                if (key[i][j] + lock[i][j] != 1) {
                    return false;
                }
            }
        }
        return true;
    }

    public int[][] getRotated(int[][] key) {
        int[][] newKey = new int[key.length][key.length];
        for (int i = 0; i < key.length; i++) {
            int idx = 0;
            for (int j = key.length - 1; j >= 0; j--) {
                newKey[i][idx] = key[j][i];
                idx++;
            }
        }
        return newKey;
    }

    public int[][] getMoved(int[][] key, int x, int y) {
        int[][] newKey = new int[key.length][key.length];

        return newKey;
    }

    public static void main(String[] args) {
        LockAndKey s = new LockAndKey();
        System.out.println(s.solution(new int[][]{{0, 0, 0}, {1, 0, 0}, {0, 1, 1}},
                new int[][]{{1, 1, 1}, {1, 1, 0}, {1, 0, 1}}));
    }
}
