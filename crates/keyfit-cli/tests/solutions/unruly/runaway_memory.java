class Solution {
    boolean solution(int[][] key, int[][] lock) {
        return new long[1 << 30].length > 0;
    }
}
