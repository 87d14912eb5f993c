#include <vector>

using namespace std;

int m, n;

bool opens(vector<vector<int>> &key, vector<vector<int>> &lock, int x, int y) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            int r = i - x, c = j - y;
            int bump = (r >= 0 && r < m && c >= 0 && c < m) ? key[r][c] : 0;
            if (bump + lock[i][j] != 1) return false;
        }
    }
    return true;
}

// 왼쪽 위에서 시작해 아래, 오른쪽으로 한 칸씩 움직인다
bool dfs(vector<vector<int>> &key, vector<vector<int>> &lock, int x, int y) {
    if (x >= n || y >= n) return false;
    if (opens(key, lock, x, y)) return true;
    return dfs(key, lock, x + 1, y) || dfs(key, lock, x, y + 1);
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    m = key.size();
    n = lock.size();
    for (int t = 0; t < 4; t++) {
        if (dfs(key, lock, 1 - m, 1 - m)) return true;
        auto old = key;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++) key[i][j] = old[m - 1 - j][i];
    }
    return false;
}
