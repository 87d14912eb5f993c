#include <string>
#include <vector>
#include <iostream>

using namespace std;
typedef vector<vector<int>> vvi;

vvi rotate90(vvi a) {
    if (a.empty()) return a;
    int h = a.size(), w = a[0].size();
    vvi b(w, vector<int>(h));
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++)
            b[j][h - 1 - i] = a[i][j];
    return b;
}

bool cover(vvi &k, vvi &l, int y, int x) {
    int m = k.size(), n = l.size();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            bool in = i >= y && j >= x && i - y < m && j - x < m;
            if ((in ? k[i - y][j - x] : 0) == l[i][j]) return false;
        }
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    vvi k = key;
    int m = key.size(), n = lock.size();

    for (int i = 0; i < 4; i++) {
        for (int y = -m; y < n; y++)
            for (int x = -m; x < n; x++)
                if (cover(k, lock, y, x)) return true;
        k = rotate90(k);
    }
    return false;
}
