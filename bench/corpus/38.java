import java.util.Arrays;

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int offset = key.length - 1;

        for (int r = 1; r < offset + lock.length; ++r) {
            for (int c = 1; c < offset + lock.length; ++c) {
                for (int rot = 0; rot < 4; ++rot) {
                    int[][] arr = new int[58][58];
                    for (int i = 0; i < lock.length; ++i) {
                        System.arraycopy(lock[i], 0, arr[offset + i], offset, lock.length);
                    }
                    match(arr, key, rot, r, c);
                    if (check(arr, offset, lock.length)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    void match(int[][] arr, int[][] key, int rot, int r, int c) {
        int n = key.length;
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < n; ++j) {
                if (rot == 0) {
                    arr[r + i][c + j] += key[i][j];
                } else if (rot == 1) {
                    arr[r + i][c + j] += key[n - 1 - j][i];
                } else if (rot == 2) {
                    arr[r + i][c + j] += key[n - 1 - i][n - 1 - j];
                } else {
                    arr[r + i][c + j] += key[j][n - 1 - i];
                }
            }
        }
    }

    boolean check(int[][] arr, int offset, int n) {
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < n; ++j) {
                if (arr[offset + i][offset + j] != 1) {
                    return false;
                }
            }
        }
        return true;
    }

    void print(int[][] arr) {
        for (int[] a : arr) System.out.println(Arrays.toString(a));
    }
}
