import java.util.*;

class Solution {
    ArrayList<int[]> holes = new ArrayList<>();

    public boolean solution(int[][] key, int[][] lock) {
        int M = key.length;
        int N = lock.length;
        int keyCnt = 0;
        holes.clear();

        for(int i = 0; i < N; i++) {
            for(int j = 0; j < N; j++) {
                if(lock[i][j] == 0) holes.add(new int[]{i, j});
                if(i < M && j < M && key[i][j] == 1) keyCnt++;
            }
        }

        if(holes.isEmpty()) return true;
        if(keyCnt <= holes.size()) return false;

        for(int r = 0; r < 4; r++) {
            for(int dy = -(M - 1); dy <= N - 1; dy++) {
                for(int dx = -(M - 1); dx <= N - 1; dx++) {
                    if(unlock(key, lock, dy, dx)) return true;
                }
            }

            int[][] tmp = new int[M][M];
            for(int i = 0; i < M * M; i++) {
                tmp[i % M][M - 1 - i / M] = key[i / M][i % M];
            }
            key = tmp;
        }
        return false;
    }

    boolean unlock(int[][] key, int[][] lock, int dy, int dx) {
        for(int[] h : holes) {
            int y = h[0] - dy;
            int x = h[1] - dx;
            if(y < 0 || x < 0 || y >= key.length || x >= key.length) return false;
            if(key[y][x] == 0) return false;
        }
        return true;
    }
}
