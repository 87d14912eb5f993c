import java.util.*;

class Solution {
    public int[][] rotate90(int[][] origin) {
        int size = origin.length;
        int[][] result = new int[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                result[i][j] = origin[size - j - 1][i];
            }
        }
        return result;
    }

    public boolean tryOpen(int[][] key, int[][] lock, int startX, int startY) {
        int[][] copy = new int[lock.length][];
        for (int i = 0; i < lock.length; i++) {
            copy[i] = Arrays.copyOf(lock[i], lock.length);
        }

        for (int i = 0; i < key.length; i++) {
            for (int j = 0; j < key.length; j++) {
                if (key[i][j] == 0) continue;
                int x = startX + i;
                int y = startY + j;
                if (x < 0 || y < 0 || x >= lock.length || y >= lock.length) {
                    return false;
                }
                copy[x][y]++;
            }
        }
        return Arrays.stream(copy).flatMapToInt(Arrays::stream).allMatch(v -> v == 1);
    }

    public boolean solution(int[][] key, int[][] lock) {
        int turn = 0;
        while (turn++ < 4) {
            for (int x = 0; x <= lock.length - key.length; x++) {
                for (int y = 0; y <= lock.length - key.length; y++) {
                    if (tryOpen(key, lock, x, y)) {
                        System.out.println(turn + " " + x + " " + y);
                        return true;
                    }
                }
            }
            key = rotate90(key);
        }
        return false;
    }
}
