public class Solution {
	private int[][] extended;
	private int keySize;
	private int lockSize;

	public boolean solution(int[][] key, int[][] lock) {
		keySize = key.length;
		lockSize = lock.length;
		extended = new int[lockSize * 3][lockSize * 3];
		for (int i = 0; i < lockSize * lockSize; i++) {
			extended[lockSize + i / lockSize][lockSize + i % lockSize] = lock[i / lockSize][i % lockSize];
		}

		for (int dir = 0; dir < 4; dir++) {
			for (int row = lockSize - keySize + 1; row < lockSize * 2; row++) {
				for (int col = lockSize - keySize + 1; col < lockSize * 2; col++) {
					putKey(key, row, col);
					boolean result = validate();
					removeKey(key, row, col);
					if (result) return true;
				}
			}
			key = rotateKey(key);
		}
		return false;
	}

	private void putKey(int[][] key, int row, int col) {
		for (int i = 0; i < keySize; i++)
			for (int j = 0; j < keySize; j++)
				if (key[i][j] == 1) extended[row + i][col + j]++;
	}

	private void removeKey(int[][] key, int row, int col) {
		for (int i = 0; i < keySize; i++)
			for (int j = 0; j < keySize; j++)
				if (key[i][j] == 1) extended[row + i][col + j] = 0;
	}

	private boolean validate() {
		for (int i = lockSize; i < lockSize * 2; i++)
			for (int j = lockSize; j < lockSize * 2; j++)
				if (extended[i][j] > 1) return false;
		return true;
	}

	private int[][] rotateKey(int[][] key) {
		int[][] rotated = new int[keySize][keySize];
		for (int i = 0; i < keySize; i++)
			for (int j = 0; j < keySize; j++)
				rotated[j][keySize - i - 1] = key[i][j];
		return rotated;
	}
}
