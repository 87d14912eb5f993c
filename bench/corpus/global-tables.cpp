#include <bits/stdc++.h>
using namespace std;
#define FOR(i, n) for (int i = 0; i < (n); i++)

int K[4][20][20];
int B[64][64];
int n, m;

bool sim(int d, int sx, int sy, vector<vector<int>>& L) {
    memset(B, 0, sizeof(B));
    FOR(i, m) FOR(j, m) B[sx + i][sy + j] = K[d][i][j];
    FOR(i, n) FOR(j, n) {
        if (B[i + 20][j + 20] + L[i][j] != 1) return false;
    }
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    m = key.size();
    n = lock.size();
    FOR(i, m) FOR(j, m) {
        K[0][i][j] = key[i][j];
        K[1][j][m - 1 - i] = key[i][j];
        K[2][m - 1 - i][m - 1 - j] = key[i][j];
        K[3][j][i] = key[i][j];
    }
    FOR(d, 4) {
        for (int x = 21 - m; x < 20 + n; x++)
            for (int y = 21 - m; y < 20 + n; y++)
                if (sim(d, x, y, lock)) return true;
    }
    return false;
}
