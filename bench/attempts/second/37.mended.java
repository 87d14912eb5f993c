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
        for (int x = 1 - key.length; x < lock.length; x++) {
            for (int y = 1 - key.length; y < lock.length; y++) {
                if (java.util.Arrays.deepEquals(getMoved(key, x, y, lock.length), getInverted(lock))) {
                    return true;
                }
            }
        }
        return false;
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

    public int[][] getMoved(int[][] key, int x, int y, int size) {
        int[][] newKey = new int[size][size];
        for (int i = Math.max(0, x); i < Math.min(size, x + key.length); i++) {
            for (int j = Math.max(0, y); j < Math.min(size, y + key.length); j++) {
                newKey[i][j] = key[i - x][j - y];
            }
        }
        return newKey;
    }

    public int[][] getInverted(int[][] lock) {
        int[][] newLock = new int[lock.length][lock.length];
        for (int i = 0; i < lock.length; i++) {
            for (int j = 0; j < lock.length; j++) {
                newLock[i][j] = 1 - lock[i][j];
            }
        }
        return newLock;
    }

    public static void main(String[] args) {
        LockAndKey s = new LockAndKey();
        System.out.println(s.solution(new int[][]{{0, 0, 0}, {1, 0, 0}, {0, 1, 1}},
                new int[][]{{1, 1, 1}, {1, 1, 0}, {1, 0, 1}}));
    }
}
