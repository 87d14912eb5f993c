// Bug: the row-by-row pattern matcher restarts on a mismatch without backing up, and misses a fit that begins inside a partial match.
#include <string>
#include <vector>
using namespace std;

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    vector<int> want;
    int above = 0, below = 0;
    for (auto &row : lock) {
        int bits = 0;
        for (int j = 0; j < n; j++) bits |= !row[j] << j;
        want.push_back(bits);
    }
    while (!want.empty() && !want.back()) want.pop_back(), below++;
    if (want.empty()) return !(key[0][0] && key[0][m - 1] && key[m - 1][0] && key[m - 1][m - 1]);
    while (!want[0]) want.erase(want.begin()), above++;
    int h = want.size();
    for (int t = 0; t < 4; t++) {
        for (int x = 1 - m; x < n; x++) {
            vector<int> text(m);
            for (int i = 0; i < m; i++)
                for (int j = 0; j < m; j++)
                    if (x + j >= 0 && x + j < n) text[i] |= key[i][j] << (x + j);
            for (int i = 0, k = 0; i < m; i++) {
                k = text[i] == want[k] ? k + 1 : text[i] == want[0];
                if (k < h) continue;
                int start = i - h + 1;
                bool clear = true;
                for (int r = 0; r < m; r++)
                    if (text[r] && ((r < start && r >= start - above) || (r > i && r <= i + below))) clear = false;
                if (clear) return true;
                i = start;
                k = 0;
            }
        }
        auto old = key;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++) key[i][j] = old[m - 1 - j][i];
    }
    return false;
}
