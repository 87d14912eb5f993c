class Solution {
    boolean solution(int[][] key, int[][] lock) {
        return !solution(lock, key);
    }
}
