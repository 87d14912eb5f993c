#include <string>
#include <vector>

using namespace std;

typedef vector<vector<int>> Grid;

Grid turn(const Grid &a) {
    int m = a.size();
    Grid b(m, vector<int>(m));
    for (int i = 0; i < m; i++)
        for (int j = 0; j < m; j++) b[i][j] = a[m - 1 - j][i];
    return b;
}

bool check(const Grid &key, const Grid &lock, int x, int y) {
    int m = key.size(), n = lock.size();
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            int sum = lock[i][j];
            if (i >= x && i < x + m && j >= y && j < y + m) sum += key[i - x][j - y];
            if (sum != 1) return false;
        }
    }
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    for (int d = 0; d < 4; d++) {
        for (int x = 0; x < n; x++)
            for (int y = 0; y < n; y++)
                if (check(key, lock, x, y)) return true;
        key = turn(key);
    }
    return false;
}
