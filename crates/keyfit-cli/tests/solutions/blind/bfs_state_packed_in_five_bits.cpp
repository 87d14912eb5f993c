// Bug: the search packs each offset into five bits of its visited index, so offsets from 32 up look already seen.
#include <array>
#include <queue>
#include <vector>
using namespace std;

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size(), span = n + m - 1;
    auto at = [&](int t, int r, int c) {
        if (r < 0 || c < 0 || r >= m || c >= m) return 0;
        while (t--) { int old = r; r = m - 1 - c; c = old; }
        return key[r][c];
    };
    vector<bool> seen(1 << 13);
    queue<array<int, 3>> q;
    auto push = [&](int t, int y, int x) {
        if (y >= span || x >= span) return;
        int id = t << 10 | y << 5 | x;
        if (!seen[id]) seen[id] = true, q.push({t, y, x});
    };
    for (push(0, 0, 0); !q.empty(); q.pop()) {
        int t = q.front()[0], y = q.front()[1], x = q.front()[2], k = 0;
        while (k < n * n && lock[k / n][k % n] != at(t, k / n - y + m - 1, k % n - x + m - 1)) k++;
        if (k == n * n) return true;
        push((t + 1) % 4, y, x);
        push(t, y + 1, x);
        push(t, y, x + 1);
    }
    return false;
}
