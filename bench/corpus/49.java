package kakao2020;

class Solution_60059 {
	int[][] board;
	int len;

	public boolean solution(int[][] key, int[][] lock) {
		len = lock.length;
		board = new int[len * 3][len * 3];
		for (int i = len; i < len * 2; i++) {
			for (int j = len; j < len * 2; j++) {
				board[i][j] = lock[i - len][j - len];
			}
		}

		for (int x = 1; x < len * 2; x++) {
			for (int y = 1; y < len * 2; y++) {
				for (int dir = 0; dir < 4; dir++) {
					key = rotation(key);
					putKey(key, x, y);
					if (isAnswer()) {
						return true;
					}
					removeKey(key, x, y);
				}
			}
		}
		return false;
	}

	void putKey(int[][] key, int x, int y) {
		for (int i = 0; i < key.length; i++) {
			for (int j = 0; j < key.length; j++) {
				if (key[i][j] == 1) board[x + i][y + j]++;
			}
		}
	}

	// 원상복구
	void removeKey(int[][] key, int x, int y) {
		for (int i = 0; i < key.length; i++) {
			for (int j = 0; j < key.length; j++) {
				if (key[i][j] == 1) board[x + i][y + j] = 0;
			}
		}
	}

	boolean isAnswer() {
		for (int i = len; i < len * 2 - 1; i++) {
			for (int j = len; j < len * 2 - 1; j++) {
				if (board[i][j] != 1) return false;
			}
		}
		return true;
	}

	int[][] rotation(int[][] key) {
		int[][] next = new int[key.length][key.length];
		for (int i = 0; i < key.length; i++) {
			for (int j = 0; j < key.length; j++) {
				next[key.length - 1 - j][i] = key[i][j];
			}
		}
		return next;
	}
}
