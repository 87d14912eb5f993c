class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int[][] hole = cut(lock, 0);
        int[][] piece = cut(key, 1);
        if (hole == null) return true;
        if (piece == null) return false;

        for (int k = 0; k < 4; k++) {
            for (int i = 0; i + hole.length <= piece.length; i++) {
                for (int j = 0; j + hole[0].length <= piece[0].length; j++) {
                    if (same(piece, hole, i, j)) return true;
                }
            }
            piece = spin(piece);
        }
        return false;
    }

    // target 이 들어있는 최소 사각형
    int[][] cut(int[][] arr, int target) {
        int minR = 100, minC = 100, maxR = -1, maxC = -1;
        for (int i = 0; i < arr.length; i++) {
            for (int j = 0; j < arr.length; j++) {
                if (arr[i][j] != target) continue;
                minR = Math.min(minR, i);
                minC = Math.min(minC, j);
                maxR = Math.max(maxR, i);
                maxC = Math.max(maxC, j);
            }
        }
        if (maxR == -1) return null;

        int[][] ret = new int[maxR - minR + 1][maxC - minC + 1];
        for (int i = minR; i <= maxR; i++) {
            for (int j = minC; j <= maxC; j++) {
                ret[i - minR][j - minC] = arr[i][j];
            }
        }
        return ret;
    }

    boolean same(int[][] piece, int[][] hole, int r, int c) {
        for (int i = 0; i < hole.length; i++) {
            for (int j = 0; j < hole[0].length; j++) {
                if (piece[r + i][c + j] + hole[i][j] != 1) return false;
            }
        }
        return true;
    }

    int[][] spin(int[][] arr) {
        int h = arr.length, w = arr[0].length;
        int[][] ret = new int[w][h];
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                ret[j][h - 1 - i] = arr[i][j];
            }
        }
        return ret;
    }
}
