import org.junit.jupiter.api.Test;

import static org.junit.jupiter.api.Assertions.assertEquals;

class LockAndKeyTest {
    @Test
    void 자물쇠와_열쇠() {
        int[][] key = new int[][]{
                {0, 0, 0},
                {0, 1, 0},
                {1, 1, 0}
        };
        int[][] lock = new int[][]{
                {1, 1, 1, 0, 1},
                {1, 1, 0, 1, 1},
                {0, 1, 1, 0, 1},
                {0, 1, 1, 1, 0},
                {0, 1, 1, 1, 1}
        };
        assertEquals(false, new Solution().solution(key, lock));
    }
}
