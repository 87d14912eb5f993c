#include <string>
#include <vector>
#include <queue>
#include <algorithm>

using namespace std;

typedef vector<pair<int, int>> Shape;

Shape getShape(vector<vector<int>> v, int val) {
    int n = v.size();
    Shape s;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (v[i][j] == val) s.push_back({i, j});
        }
    }
    return s;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    Shape keys = getShape(key, 1);
    Shape holes = getShape(lock, 0);
    int n = lock.size(), m = key.size();

    for (int r = 0; r < 4; r++) {
        for (auto &p : keys) p = {p.second, m - 1 - p.first};
        sort(keys.begin(), keys.end());
        for (int x = 1 - m; x < n; x++) {
            for (int y = 1 - m; y < n; y++) {
                Shape s;
                for (auto p : keys) {
                    int nx = p.first + x, ny = p.second + y;
                    if (nx >= 0 && ny >= 0 && nx < n && ny < n) s.push_back({nx, ny});
                }
                if (s == holes) return true;
            }
        }
    }
    return false;
}
