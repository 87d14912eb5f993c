// Bug: when the bumps' extent is too small for the grooves at one turn the loop breaks, though the next turn swaps its sides.
#include <algorithm>
#include <vector>
using namespace std;
using Points = vector<pair<int, int>>;

static Points collect(const vector<vector<int>> &g, int v) {
    Points out;
    for (int i = 0; i < (int)g.size(); i++)
        for (int j = 0; j < (int)g.size(); j++)
            if (g[i][j] == v) out.emplace_back(i, j);
    return out;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    Points teeth = collect(key, 1), holes = collect(lock, 0);
    if (holes.empty()) return !key[0][0] || !key[0][m - 1] || !key[m - 1][0] || !key[m - 1][m - 1];
    if (teeth.empty()) return false;
    for (int t = 0; t < 4; t++) {
        sort(teeth.begin(), teeth.end());
        if (teeth.back().first - teeth[0].first < holes.back().first - holes[0].first) break;
        for (auto a : teeth) {
            Points on;
            for (auto p : teeth) {
                int r = p.first - a.first + holes[0].first, c = p.second - a.second + holes[0].second;
                if (min(r, c) >= 0 && max(r, c) < n) on.emplace_back(r, c);
            }
            if (on == holes) return true;
        }
        for (auto &p : teeth) p = make_pair(p.second, -p.first);
    }
    return false;
}
