class Solution {
	int[][] rotate(int[][] key) {
		int m = key.length;
		int[][] turned = new int[m][m];
		for (int i = 0; i < m; i++)
			for (int j = 0; j < m; j++)
				turned[j][m - i - 1] = key[i][j];
		return turned;
	}

	boolean fits(int[][] key, int[][] lock, int top, int left) {
		int m = key.length, n = lock.length;
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				int r = i - top, c = j - left, sum = lock[i][j];
				if (r >= 0 && r < m && c >= 0 && c < m) sum += key[r][c];
				if (sum != 1) return false;
			}
		}
		return true;
	}

	public boolean solution(int[][] key, int[][] lock) {
		for (int t = 0; t < 4; t++) {
			key = rotate(key);
			for (int top = 1 - key.length; top < lock.length; top++)
				for (int left = 1 - key.length; left < lock.length; left++)
					if (fits(key, lock, top, left)) return true;
		}
		return false;
	}
}
