#include <vector>

using namespace std;
typedef unsigned long long u64;

vector<u64> pack(const vector<vector<int>> &grid) {
    vector<u64> rows;
    for (auto &line : grid) {
        u64 bits = 0;
        for (size_t j = 0; j < line.size(); j++) bits |= (u64)line[j] << j;
        rows.push_back(bits);
    }
    return rows;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    u64 full = (1ULL << n) - 1;
    vector<u64> rows = pack(lock);

    for (int t = 0; t < 4; t++) {
        vector<u64> k = pack(key);
        for (int top = 1 - m; top < n; top++) {
            for (int s = 0; s < n + m - 1; s++) {
                bool ok = true;
                for (int i = 0; i < n && ok; i++) {
                    u64 part = 0;
                    if (i >= top && i < top + m) part = (k[i - top] << s >> (m - 1)) & full;
                    ok = (part | rows[i]) == full;
                }
                if (ok) return true;
            }
        }
        auto old = key;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++) key[i][j] = old[m - 1 - j][i];
    }
    return false;
}
