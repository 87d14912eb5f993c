// Bug: the 64-bit rolling hash of the overlap has base 2, so all but its last 64 cells are shifted out.
#include <algorithm>
#include <vector>
using namespace std;
typedef unsigned long long u64;

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size(), holes = 0;
    for (auto &row : lock) holes += count(row.begin(), row.end(), 0);
    for (int t = 0; t < 4; t++) {
        for (int y = 1 - m; y < n; y++)
            for (int x = 1 - m; x < n; x++) {
                u64 a = 0, b = 0;
                int covered = 0;
                for (int i = max(y, 0); i < min(n, y + m); i++)
                    for (int j = max(x, 0); j < min(n, x + m); j++) {
                        a = a * 2 + key[i - y][j - x];
                        b = b * 2 + !lock[i][j];
                        covered += !lock[i][j];
                    }
                if (covered == holes && a == b) return true;
            }
        auto old = key;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++) key[j][m - 1 - i] = old[i][j];
    }
    return false;
}
