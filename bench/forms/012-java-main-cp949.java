package programmers;

public class Main {

	public static void main(String[] args) {
		// ¿­¼è
		int[][] key = { { 0, 0, 1 }, { 1, 1, 1 }, { 1, 1, 0 } };
		// ÀÚ¹°¼è
		int[][] lock = { { 0, 1, 1 }, { 1, 1, 0 }, { 1, 1, 1 } };

		System.out.println(new Solution().solution(key, lock));
	}

}
