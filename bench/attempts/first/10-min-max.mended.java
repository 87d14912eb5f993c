package kakao2020;

public class LockAndKey {

    public boolean solution(int[][] key, int[][] lock) {
        int[][] piece = lock;

        for (int i = 0; i < 4; i++) {
            for (int r = -piece.length; r < key.length; r++) {
                for (int c = -piece.length; c < key.length; c++) {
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
                boolean in = sr + r >= 0 && sc + c >= 0 && sr + r < key.length && sc + c < key.length;
                if ((in ? key[sr + r][sc + c] : 0) + piece[r][c] != 1) return false;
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
