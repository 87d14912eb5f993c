// Programmers 60059
// idea: pad the lock, then brute force
class Solution {
    public static boolean solution(int[][] key, int[][] lock) {
        final int pad = key.length - 1;

        for (int quarter = 0; quarter < 4; quarter++) {
            for (int top = 0; top < lock.length; top++) {
                for (int left = 0; left < lock.length; left++) {
                    int[][] canvas = buildCanvas(lock, pad);
                    stamp(canvas, key, top, left);
                    if (solved(canvas, pad)) return true;
                }
            }
            key = rotateRight(key);
        }
        return false;
    }

    static int[][] buildCanvas(int[][] lock, int pad) {
        int side = lock.length + 2 * pad;
        int[][] canvas = new int[side][side];
        for (int r = 0; r < lock.length; r++)
            for (int c = 0; c < lock.length; c++)
                canvas[r + pad][c + pad] = lock[r][c];
        return canvas;
    }

    static void stamp(int[][] canvas, int[][] key, int top, int left) {
        for (int r = 0; r < key.length; r++)
            for (int c = 0; c < key.length; c++)
                canvas[top + r][left + c] += key[r][c];
    }

    static boolean solved(int[][] canvas, int pad) {
        for (int r = pad; r < canvas.length - pad; r++)
            for (int c = pad; c < canvas.length - pad; c++)
                if (canvas[r][c] < 1) return false;
        return true;
    }

    static int[][] rotateRight(int[][] key) {
        int[][] out = new int[key.length][key.length];
        for (int r = 0; r < key.length; r++)
            for (int c = 0; c < key.length; c++)
                out[c][r] = key[r][c];
        return out;
    }
}
