import java.util.*;

class Solution {
	static int M, N, size;
	static int[][] map;

	public boolean solution(int[][] key, int[][] lock) {
		M = key.length;
		N = lock.length;
		size = N + (M-1)*2;
		map = new int[size][size];

		for(int r=0; r<=size-M; r++) {
			for(int c=0; c<=size-M; c++) {
				for(int dir=0; dir<4; dir++) {
					init(lock);
					put(key, r, c, dir);
					if(open()) return true;
				}
			}
		}
		return false;
	}

	static void init(int[][] lock) {
		for(int[] row : map) Arrays.fill(row, 0);
		for(int i=0; i<N; i++)
			for(int j=0; j<N; j++)
				map[i+M-1][j+M-1] = lock[i][j];
	}

	static void put(int[][] key, int r, int c, int dir) {
		for(int i=0; i<M; i++) {
			for(int j=0; j<M; j++) {
				switch(dir) {
				case 0: //0도
					map[r+i][c+j] += key[i][j];
					break;
				case 1: //90도
					map[r+i][c+j] += key[M-1-j][i];
					break;
				case 2: //180도
					map[r+i][c+j] += key[M-1-i][M-1-j];
					break;
				case 3: //270도
					map[r+i][c+j] += key[j][M-1-i];
					break;
				}
			}
		}
	}

	static boolean open() {
		for(int i=M-1; i<M-1+N; i++)
			for(int j=M-1; j<M-1+N; j++)
				if(map[i][j] != 1) return false;
		return true;
	}
}
