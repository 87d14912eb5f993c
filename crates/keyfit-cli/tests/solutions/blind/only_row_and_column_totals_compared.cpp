// Bug: a placement is accepted when every row and column totals N, though collisions and gaps can cancel out.
#include <vector>
using namespace std;

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    const int m = key.size(), n = lock.size();
    vector<int> rowNeed(n), colNeed(n);
    vector<pair<int, int>> teeth;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            if (!lock[i][j]) rowNeed[i]++, colNeed[j]++;
            if (i < m && j < m && key[i][j]) teeth.push_back({i, j});
        }
    for (int t = 0; t < 4; t++) {
        for (int y = 1 - m; y < n; y++)
            for (int x = 1 - m; x < n; x++) {
                vector<int> rows(n), cols(n);
                for (auto p : teeth) {
                    int r = p.first + y, c = p.second + x;
                    if (r >= 0 && r < n && c >= 0 && c < n) rows[r]++, cols[c]++;
                }
                if (rows == rowNeed && cols == colNeed) return true;
            }
        for (auto &p : teeth) p = make_pair(p.second, m - 1 - p.first);
    }
    return false;
}
