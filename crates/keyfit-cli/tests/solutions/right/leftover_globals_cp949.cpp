#include <cstdio>
#include <vector>

using namespace std;

struct Cell {
    int r, c;
};

vector<Cell> bumps;  // 열쇠의 돌기
int holes;           // 자물쇠의 홈 개수

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    for (int i = 0; i < m; i++)
        for (int j = 0; j < m; j++)
            if (key[i][j]) bumps.push_back({i, j});
    for (auto &row : lock)
        for (int v : row) holes += !v;

    for (int t = 0; t < 4; t++) {
        for (int dr = 1 - m; dr < n; dr++) {
            for (int dc = 1 - m; dc < n; dc++) {
                int filled = 0, hits = 0;
                for (Cell b : bumps) {
                    int r = b.r + dr, c = b.c + dc;
                    if (r < 0 || c < 0 || r >= n || c >= n) continue;
                    if (lock[r][c]) hits++;
                    else filled++;
                }
                printf("%d %d %d: %d/%d ", t, dr, dc, filled, holes);
                if (hits == 0 && filled == holes) return true;
            }
        }
        for (Cell &b : bumps) b = Cell{b.c, m - 1 - b.r};
    }
    return false;
}
