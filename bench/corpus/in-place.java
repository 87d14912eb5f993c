class Solution {
    int[][] key;
    int[][] lock;

    public boolean solution(int[][] key, int[][] lock) {
        this.key = key;
        this.lock = lock;

        boolean answer = false;
        int count = 0;
        while (count++ < 4) {
            if (slide()) {
                answer = true;
                break;
            }
            spin();
        }
        return answer;
    }

    // 전치 후 좌우 반전
    void spin() {
        int len = key.length;
        for (int a = 0; a < len; a++) {
            for (int b = 0; b < len; b++) {
                int tmp = key[a][b];
                key[a][b] = key[b][a];
                key[b][a] = tmp;
            }
        }
        for (int a = 0; a < len; a++) {
            for (int b = 0; b < len / 2; b++) {
                int tmp = key[a][b];
                key[a][b] = key[a][len - 1 - b];
                key[a][len - 1 - b] = tmp;
            }
        }
    }

    boolean slide() {
        for (int p = -key.length; p <= lock.length; p++) {
            for (int q = -key.length; q <= lock.length; q++) {
                if (fit(p, q)) return true;
            }
        }
        return false;
    }

    int keyAt(int a, int b) {
        if (a < 0 || b < 0 || a >= key.length || b >= key.length) return 0;
        return key[a][b];
    }

    boolean fit(int p, int q) {
        for (int a = 0; a < lock.length; a++) {
            for (int b = 0; b < lock.length; b++) {
                if (lock[a][b] == keyAt(a - p, b - q)) return false;
            }
        }
        return true;
    }
}
