package programmers.level3;

import java.util.Arrays;

public class 자물쇠와열쇠 {
    public static void main(String[] args) {
        int[][] key = {{0, 0, 0}, {1, 0, 0}, {0, 1, 1}};
        int[][] lock = {{1, 1, 1}, {1, 1, 0}, {1, 0, 1}};
        System.out.println(solution(key, lock));
    }

    public static boolean solution(int[][] key, int[][] lock) {
        int pad = key.length - 1;
        int size = lock.length + pad * 2;
        int[][] map = new int[size][size];
        for (int i = 0; i < lock.length; i++) {
            System.arraycopy(lock[i], 0, map[i + pad], pad, lock.length);
        }

        int last = size - lock.length;
        for (int t = 0; t < 4; t++) {
            for (int y = 0; y <= last; y++) {
                for (int x = 0; x <= last; x++) {
                    stamp(map, key, y, x, 1);
                    if (isOpen(map, pad)) return true;
                    stamp(map, key, y, x, -1);
                }
            }
            key = turn(key);
        }
        return false;
    }

    private static void stamp(int[][] map, int[][] key, int y, int x, int sign) {
        for (int i = 0; i < key.length; i++) {
            for (int j = 0; j < key.length; j++) {
                map[y + i][x + j] += sign * key[i][j];
            }
        }
    }

    // 가운데 자물쇠 영역 검사
    private static boolean isOpen(int[][] map, int pad) {
        for (int i = pad; i < map.length - pad; i++) {
            for (int j = pad; j < map.length - pad; j++) {
                if (map[i][j] != 1) return false;
            }
        }
        return true;
    }

    private static int[][] turn(int[][] key) {
        int[][] ret = new int[key.length][key.length];
        for (int i = 0; i < key.length; i++) {
            for (int j = 0; j < key.length; j++) {
                ret[j][key.length - 1 - i] = key[i][j];
            }
        }
        return ret;
    }

    private static void print(int[][] map) {
        for (int[] m : map) System.out.println(Arrays.toString(m));
    }
}
