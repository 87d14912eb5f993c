#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
typedef vector<vector<int>> vvi;
typedef long long ll;

vvi rot(const vvi& a) {
    int m = a.size();
    vvi b(m, vector<int>(m));
    rep(i, m) rep(j, m) b[j][m - 1 - i] = a[i][j];
    return b;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    rep(t, 4) {
        for (int x = -m + 1; x <= n - m; x++) for (int y = -m + 1; y <= n - m; y++) {
            bool ok = 1;
            rep(i, n) rep(j, n) {
                int v = lock[i][j], p = i - x, q = j - y;
                if (0 <= p && p < m && 0 <= q && q < m) v += key[p][q];
                ok &= v == 1;
            }
            if (ok) return 1;
        }
        key = rot(key);
    }
    return 0;
}
