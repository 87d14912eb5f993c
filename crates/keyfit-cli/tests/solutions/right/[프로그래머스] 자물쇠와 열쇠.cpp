#include <iostream>
#include <vector>

using namespace std;

// 열쇠를 (x, y)에 놓았을 때 열리는지
bool check(vector<vector<int>> &key, vector<vector<int>> &lock, int x, int y) {
    int m = key.size(), n = lock.size();
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            bool covered = x <= i && i < x + m && y <= j && j < y + m;
            if (lock[i][j] + (covered ? key[i - x][j - y] : 0) != 1) return false;
        }
    }
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    for (int d = 0; d < 4; d++) {
        for (int x = -m; x <= n; x++)
            for (int y = -m; y <= n; y++)
                if (check(key, lock, x, y)) return true;
        auto temp = key;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++) key[j][m - 1 - i] = temp[i][j];
    }
    return false;
}

int main() {
    vector<vector<int>> key = {{0, 0, 0}, {1, 0, 0}, {0, 1, 1}};
    vector<vector<int>> lock = {{1, 1, 1}, {1, 1, 0}, {1, 0, 1}};
    cout << solution(key, lock) << endl;
}
