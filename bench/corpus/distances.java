import java.util.*;

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        ArrayList<int[]> keyList = collect(key, 1);
        ArrayList<int[]> lockList = collect(lock, 0);

        if (lockList.isEmpty()) return true;
        if (keyList.size() < lockList.size()) return false;

        // 회전, 이동을 해도 점 사이의 거리는 그대로
        HashMap<Integer, Integer> keyDist = distances(keyList);
        HashMap<Integer, Integer> lockDist = distances(lockList);

        for (Map.Entry<Integer, Integer> e : lockDist.entrySet()) {
            if (keyDist.getOrDefault(e.getKey(), 0) < e.getValue()) {
                return false;
            }
        }
        return true;
    }

    HashMap<Integer, Integer> distances(ArrayList<int[]> list) {
        HashMap<Integer, Integer> map = new HashMap<>();
        for (int i = 0; i < list.size(); i++) {
            for (int j = i + 1; j < list.size(); j++) {
                int a = list.get(i)[0] - list.get(j)[0];
                int b = list.get(i)[1] - list.get(j)[1];
                map.merge(a * a + b * b, 1, Integer::sum);
            }
        }
        return map;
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
