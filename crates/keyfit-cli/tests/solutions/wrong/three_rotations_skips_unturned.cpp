#include <set>
#include <vector>

using namespace std;
using Points = set<pair<int, int>>;

Points collect(const vector<vector<int>> &grid, int value) {
    Points points;
    for (int i = 0; i < (int)grid.size(); i++)
        for (int j = 0; j < (int)grid.size(); j++)
            if (grid[i][j] == value) points.insert({i, j});
    return points;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    Points bumps = collect(key, 1), holes = collect(lock, 0);

    for (int angle = 90; angle < 360; angle += 90) {
        Points turned;
        for (auto p : bumps) turned.insert({p.second, m - 1 - p.first});
        bumps = turned;

        for (int dr = 1 - m; dr < n; dr++) {
            for (int dc = 1 - m; dc < n; dc++) {
                Points landed;
                for (auto p : bumps) {
                    int r = p.first + dr, c = p.second + dc;
                    if (0 <= r && r < n && 0 <= c && c < n) landed.insert({r, c});
                }
                if (landed == holes) return true;
            }
        }
    }
    return false;
}
