class Solution {

    private int[][] key;
    private int[][] lock;
    private int keySize;
    private int lockSize;

    public boolean solution(int[][] key, int[][] lock) {
        this.key = key;
        this.lock = lock;
        this.keySize = key.length;
        this.lockSize = lock.length;

        for (int count = 0; count < 4; count++) {
            if (canUnlock()) {
                return true;
            }
            rotateKey();
        }
        return false;
    }

    private boolean canUnlock() {
        for (int rowShift = -keySize + 1; rowShift < lockSize; rowShift++) {
            for (int colShift = -keySize + 1; colShift < lockSize; colShift++) {
                if (isFit(rowShift, colShift)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isFit(int rowShift, int colShift) {
        for (int row = 0; row < lockSize; row++) {
            for (int col = 0; col < lockSize; col++) {
                if (lock[row][col] == getKeyValue(row - rowShift, col - colShift)) {
                    return false;
                }
            }
        }
        return true;
    }

    private int getKeyValue(int row, int col) {
        if (row < 0 || col < 0 || row >= keySize || col >= keySize) {
            return 0;
        }
        return key[row][col];
    }

    /**
     * 열쇠를 시계 방향으로 90도 회전한다.
     */
    private void rotateKey() {
        int[][] rotated = key.clone();
        for (int row = 0; row < keySize; row++) {
            for (int col = 0; col < keySize; col++) {
                rotated[col][keySize - 1 - row] = key[row][col];
            }
        }
        key = rotated;
    }
}
