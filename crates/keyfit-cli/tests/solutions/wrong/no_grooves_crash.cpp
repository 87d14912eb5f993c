#include <utility>
#include <vector>

using namespace std;

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    vector<pair<int, int>> bumps, holes;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < m; j++)
            if (key[i][j]) bumps.push_back({i, j});
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (!lock[i][j]) holes.push_back({i, j});

    // 첫 번째 홈에 돌기를 하나씩 맞춰 본다
    pair<int, int> first = holes.at(0);
    for (int t = 0; t < 4; t++) {
        for (auto anchor : bumps) {
            size_t filled = 0;
            bool hit = false;
            for (auto b : bumps) {
                int r = b.first - anchor.first + first.first;
                int c = b.second - anchor.second + first.second;
                if (r < 0 || c < 0 || r >= n || c >= n) continue;
                if (lock[r][c]) hit = true;
                else filled++;
            }
            if (!hit && filled == holes.size()) return true;
        }
        for (auto &b : bumps) b = make_pair(b.second, m - 1 - b.first);
    }
    return false;
}
