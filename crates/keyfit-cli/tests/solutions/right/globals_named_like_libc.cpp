#include <cstdio>
#include <vector>
using std::vector;

bool open;
int dup[20][20], read;
int fork = 1, waitpid, dup2, fcntl, alarm;
// Valid in C++17 only.
int concept;
FILE* redirected[] = {freopen("output.txt", "w", stdout), freopen("no-such-input.txt", "r", stdin)};

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    for (int turn = 0; turn < 4; turn++) {
        for (int i = 0; i < m; i++) for (int j = 0; j < m; j++) dup[i][j] = key[m - 1 - j][i];
        for (int i = 0; i < m; i++) for (int j = 0; j < m; j++) key[i][j] = dup[i][j];
        for (int y = 1 - m; y < n; y++) for (int x = 1 - m; x < n; x++) {
            read = 0;
            for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
                bool under = i >= y && i < y + m && j >= x && j < x + m;
                read += lock[i][j] + (under ? key[i - y][j - x] : 0) == 1;
            }
            if (read == n * n) open = true;
        }
    }
    return open;
}
