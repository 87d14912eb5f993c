import java.util.*;
import java.util.stream.*;

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        List<int[][]> candidates = new ArrayList<>();
        int[][] current = key;
        for (int i = 0; i < 4; i++) {
            candidates.add(current);
            current = rotateRight(current);
        }
        return candidates.stream().anyMatch(k -> canUnlock(k, lock));
    }

    private boolean canUnlock(int[][] key, int[][] lock) {
        for (int rowShift = 1 - key.length; rowShift < lock.length; rowShift++) {
            for (int colShift = 1 - key.length; colShift < lock.length; colShift++) {
                int[][] merged = merge(key, lock, rowShift, colShift);
                if (Arrays.stream(merged).flatMapToInt(Arrays::stream).allMatch(v -> v == 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    private int[][] merge(int[][] key, int[][] lock, int rowShift, int colShift) {
        int[][] merged = Arrays.stream(lock).map(int[]::clone).toArray(int[][]::new);
        int rowEnd = Math.min(lock.length, rowShift + key.length);
        int colEnd = Math.min(lock.length, colShift + key.length);
        for (int row = Math.max(0, rowShift); row < rowEnd; row++) {
            for (int col = Math.max(0, colShift); col < colEnd; col++) {
                merged[row][col] |= key[row - rowShift][col - colShift];
            }
        }
        return merged;
    }

    private int[][] rotateRight(int[][] matrix) {
        int size = matrix.length;
        return IntStream.range(0, size)
                .mapToObj(r -> IntStream.range(0, size).map(c -> matrix[size - 1 - c][r]).toArray())
                .toArray(int[][]::new);
    }
}
