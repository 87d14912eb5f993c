#include <string>
#include <vector>

using namespace std;

typedef pair<int, int> pii;

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    int hole = 0;
    vector<pii> v;

    for (int i = 0; i < m; i++)
        for (int j = 0; j < m; j++)
            if (key[i][j]) v.push_back({i, j});
    for (auto &row : lock)
        for (int x : row) hole += !x;
    if (hole == 0) return true;

    for (int r = 0; r < 4; r++) {
        for (int a = -m + 1; a < n; a++) {
            for (int b = -m + 1; b < n; b++) {
                int cnt = 0;
                bool ok = true;
                for (pii p : v) {
                    int y = p.first + a, x = p.second + b;
                    if (y < 0 || x < 0 || y >= n || x >= n) ok = false;
                    else if (lock[y][x] == 1) ok = false;
                    else cnt++;
                }
                if (ok && cnt == hole) return true;
            }
        }
        for (pii &p : v) p = make_pair(p.second, m - 1 - p.first);
    }
    return false;
}
