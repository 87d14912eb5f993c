#include <algorithm>
#include <vector>

using namespace std;

bool fits(vector<vector<int>> &key, vector<vector<int>> &lock, int top, int left) {
    int m = key.size(), n = lock.size();
    for (int r = max(0, top); r < min(n, top + m); r++) {
        for (int c = 0; c < n; c++) {
            bool under = c >= left && c < left + m;
            int bump = under ? key[r - top][c - left] : 0;
            if (bump == lock[r][c]) return false;
        }
    }
    return true;
}

void spin(vector<vector<int>> &key) {
    reverse(key.begin(), key.end());
    for (size_t i = 0; i < key.size(); i++)
        for (size_t j = 0; j < i; j++) swap(key[i][j], key[j][i]);
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    for (int t = 0; t < 4; t++, spin(key))
        for (int top = 1 - m; top < n; top++)
            for (int left = 1 - m; left < n; left++)
                if (fits(key, lock, top, left)) return true;
    return false;
}
