import java.util.*;

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        ArrayList<int[]> keyList = collect(key, 1);
        ArrayList<int[]> lockList = collect(lock, 0);

        if (lockList.isEmpty()) return true;
        if (keyList.size() < lockList.size()) return false;

        int[] first = lockList.get(0);
        for (int t = 0; t < 4; t++) {
            keyList.replaceAll(p -> new int[]{p[1], -p[0]});
            for (int[] p : keyList) {
                if (filled(keyList, lock, first[0] - p[0], first[1] - p[1]) == lockList.size()) {
                    return true;
                }
            }
        }
        return false;
    }

    int filled(ArrayList<int[]> list, int[][] lock, int da, int db) {
        int cnt = 0;
        for (int[] p : list) {
            int a = p[0] + da;
            int b = p[1] + db;
            if (a < 0 || b < 0 || a >= lock.length || b >= lock.length) continue;
            if (lock[a][b] == 1) return -1;
            cnt++;
        }
        return cnt;
    }

    ArrayList<int[]> collect(int[][] arr, int num) {
        ArrayList<int[]> list = new ArrayList<>();
        for (int i = 0; i < arr.length; i++) {
            for (int j = 0; j < arr.length; j++) {
                if (arr[i][j] == num) list.add(new int[]{i, j});
            }
        }
        return list;
    }
}
