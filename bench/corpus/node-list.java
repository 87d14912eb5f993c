import java.util.ArrayList;
import java.util.List;

class Solution {
    static class Node {
        int x, y;

        Node(int x, int y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public String toString() {
            return "(" + x + "," + y + ")";
        }
    }

    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        List<Node> bumps = new ArrayList<>();
        int zero = 0;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++)
                if (key[i][j] == 1) bumps.add(new Node(i, j));
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                zero += 1 - lock[i][j];

        if (bumps.size() < zero) return false;

        for (int r = 0; r < 4; r++) {
            for (Node b : bumps) {
                int t = b.x;
                b.x = b.y;
                b.y = m - 1 - t;
            }
            if (bumps.size() == zero && fill(bumps, lock, 0, 0) == zero) return true;
            if (bumps.size() == zero) continue;
            for (int dx = -m; dx < n; dx++)
                for (int dy = -m; dy < n; dy++)
                    if (fill(bumps, lock, dx, dy) == zero) return true;
        }
        return false;
    }

    int fill(List<Node> bumps, int[][] lock, int dx, int dy) {
        int res = 0;
        for (Node b : bumps) {
            int nx = b.x + dx;
            int ny = b.y + dy;
            if (nx < 0 || ny < 0 || nx >= lock.length || ny >= lock.length) continue;
            if (lock[nx][ny] == 1) return -1;
            res++;
        }
        return res;
    }
}
