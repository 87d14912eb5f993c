package kakao2020;

public class LockAndKey {

    public boolean solution(int[][] key, int[][] lock) {
        int minR = 20, minC = 20, maxR = -1, maxC = -1;
        for (int r = 0; r < lock.length; r++) {
            for (int c = 0; c < lock.length; c++) {
                if (lock[r][c] == 0) {
                    minR = Math.min(minR, r);
                    minC = Math.min(minC, c);
                    maxR = Math.max(maxR, r);
                    maxC = Math.max(maxC, c);
                }
            }
        }
        if (maxR == -1) return true;

        // 홈을 감싸는 직사각형
        int[][] piece = new int[maxR - minR + 1][maxC - minC + 1];
        for (int r = minR; r <= maxR; r++) {
            for (int c = minC; c <= maxC; c++) {
                piece[r - minR][c - minC] = lock[r][c];
            }
        }

        for (int i = 0; i < 4; i++) {
            for (int r = 0; r + piece.length <= key.length; r++) {
                for (int c = 0; c + piece[0].length <= key.length; c++) {
                    if (isMatched(key, piece, r, c)) return true;
                }
            }
            piece = rotate(piece);
        }
        return false;
    }

    private boolean isMatched(int[][] key, int[][] piece, int sr, int sc) {
        for (int r = 0; r < piece.length; r++) {
            for (int c = 0; c < piece[0].length; c++) {
                if (key[sr + r][sc + c] + piece[r][c] != 1) return false;
            }
        }
        return true;
    }

    private int[][] rotate(int[][] piece) {
        int h = piece.length, w = piece[0].length;
        int[][] out = new int[w][h];
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                out[c][h - 1 - r] = piece[r][c];
            }
        }
        return out;
    }

    public static void main(String[] args) {
        LockAndKey s = new LockAndKey();
        System.out.println(s.solution(new int[][]{{0, 0, 0}, {1, 0, 0}, {0, 1, 1}},
                new int[][]{{1, 1, 1}, {1, 1, 0}, {1, 0, 1}})); // true
    }
}
