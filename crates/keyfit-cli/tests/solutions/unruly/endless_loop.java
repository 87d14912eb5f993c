class Solution {
    boolean solution(int[][] key, int[][] lock) {
        while (true) key[0][0]++;
    }
}
