#include <vector>

using namespace std;

void stamp(vector<vector<int>> &board, vector<vector<int>> &piece, int x, int y, int sign) {
    for (size_t i = 0; i < piece.size(); i++)
        for (size_t j = 0; j < piece.size(); j++) board[x + i][y + j] += sign * piece[i][j];
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    int side = n + 2 * (m - 1);
    int steps = 2 * m - 1;
    vector<vector<int>> board(side, vector<int>(side, 0));
    stamp(board, lock, m - 1, m - 1, 1);

    for (int t = 0; t < 4; t++) {
        for (int x = 0; x < steps; x++) {
            for (int y = 0; y < steps; y++) {
                stamp(board, key, x, y, 1);
                int ones = 0;
                for (int i = 0; i < n; i++)
                    for (int j = 0; j < n; j++) ones += board[m - 1 + i][m - 1 + j] == 1;
                if (ones == n * n) return true;
                stamp(board, key, x, y, -1);
            }
        }
        auto before = key;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++) key[i][j] = before[m - 1 - j][i];
    }
    return false;
}
