#include <vector>
#include <cstdint>
#include <algorithm>
using namespace std;
using u64 = uint64_t;

// one bitmask per row, bit j = column j
static vector<u64> pack(const vector<vector<int>>& g) {
    vector<u64> rows;
    for (auto& r : g) {
        u64 b = 0;
        for (size_t j = 0; j < r.size(); ++j) b |= u64(r[j]) << j;
        rows.push_back(b);
    }
    return rows;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    const int m = key.size(), n = lock.size();
    const u64 full = (1ULL << n) - 1;
    const auto L = pack(lock);

    for (int t = 0; t < 4; ++t) {
        const auto K = pack(key);
        for (int dy = 1 - m; dy < n; ++dy) {
            for (int dx = 1 - m; dx < n; ++dx) {
                int i = 0;
                for (; i < n; ++i) {
                    u64 k = (i >= dy && i - dy < m) ? K[i - dy] : 0;
                    k = dx >= 0 ? k << dx : k >> -dx;
                    if ((k ^ L[i]) != full) break;
                }
                if (i == n) return true;
            }
        }
        reverse(key.begin(), key.end());
        for (int i = 0; i < m; ++i)
            for (int j = 0; j < i; ++j) swap(key[i][j], key[j][i]);
    }
    return false;
}
