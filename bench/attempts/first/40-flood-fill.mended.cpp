#include <vector>
#include <queue>
#include <set>
#include <algorithm>
using namespace std;

typedef vector<pair<int,int>> Shape;

Shape cells(vector<vector<int>> g, int val) {
    int n = g.size();
    Shape s;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (g[i][j] == val) s.push_back({i, j});
    return s;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int n = lock.size();
    Shape s = cells(key, 1), want = cells(lock, 0);
    if (want.empty()) return true;
    for (int r = 0; r < 4; r++) {
        for (auto &p : s) p = make_pair(p.second, -p.first);
        for (auto o : s) {
            Shape have;
            for (auto p : s) {
                int ny = p.first - o.first + want[0].first, nx = p.second - o.second + want[0].second;
                if (ny >= 0 && nx >= 0 && ny < n && nx < n) have.push_back({ny, nx});
            }
            sort(have.begin(), have.end());
            if (have == want) return true;
        }
    }
    return false;
}
