#include <vector>
using namespace std;

void turn(vector<vector<int>> &key) {
    int m = key.size();
    vector<vector<int>> old = key;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < m; j++) key[j][m - 1 - i] = old[i][j];
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    for (int t = 0; t < 4; t++) {
        turn(key);
        for (int top = 1 - m; top < n; top++) {
            for (int left = 1 - m; left < n; left++) {
                bool ok = true;
                for (int i = 0; i < n; i++) {
                    for (int j = 0; j < n; j++) {
                        int r = i - top, c = j - left;
                        int bump = r >= 0 && r < m && c >= 0 && c < m ? key[r][c] : 0;
                        if (lock[i][j] + bump != 1) ok = false;
                    }
                }
                if (ok) return true;
            }
        }
    }
    return false;
}
