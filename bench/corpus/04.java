package programmers.level3;

import java.util.*;

public class 자물쇠와열쇠 {

	public static void main(String[] args) {
		int[][] key = { { 0, 0, 0 }, { 1, 0, 0 }, { 0, 1, 1 } };
		int[][] lock = { { 1, 1, 1 }, { 1, 1, 0 }, { 1, 0, 1 } };
		System.out.println(solution(key, lock));
	}

	public static boolean solution(int[][] key, int[][] lock) {
		int empty = 0; // 홈 개수
		for (int[] row : lock) {
			for (int v : row) {
				if (v == 0)
					empty++;
			}
		}

		for (int t = 0; t < 4; t++) {
			for (int y = 1 - key.length; y < lock.length; y++) {
				for (int x = 1 - key.length; x < lock.length; x++) {
					if (match(key, lock, y, x, empty))
						return true;
				}
			}
			key = turn(key);
//			System.out.println(Arrays.deepToString(key));
		}
		return false;
	}

	private static boolean match(int[][] key, int[][] lock, int y, int x, int empty) {
		for (int i = 0; i < key.length; i++) {
			for (int j = 0; j < key.length; j++) {
				int ny = y + i;
				int nx = x + j;
				if (ny < 0 || nx < 0 || ny >= lock.length || nx >= lock.length)
					continue;
				if (key[i][j] == 1 && lock[ny][nx] == 1)
					break;
				if (key[i][j] == 1 && lock[ny][nx] == 0)
					empty--;
			}
		}
		return empty == 0;
	}

	private static int[][] turn(int[][] key) {
		int len = key.length;
		int[][] temp = new int[len][len];
		for (int i = 0; i < len; i++) {
			for (int j = 0; j < len; j++) {
				temp[j][len - i - 1] = key[i][j];
			}
		}
		return temp;
	}
}
