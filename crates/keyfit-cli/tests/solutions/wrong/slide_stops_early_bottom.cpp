#include <cstring>
#include <vector>

using namespace std;

int board[60][60];
int M, N;

bool tryAt(vector<vector<int>> &key, vector<vector<int>> &lock, int y, int x) {
    memset(board, 0, sizeof(board));
    for (int i = 0; i < M; i++)
        for (int j = 0; j < M; j++) board[y + i][x + j] = key[i][j];
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (board[M + i][M + j] + lock[i][j] != 1) return false;
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    M = key.size();
    N = lock.size();
    for (int r = 0; r < 4; r++) {
        for (int y = 1; y < M + N - 1; y++)
            for (int x = 1; x <= M + N - 1; x++)
                if (tryAt(key, lock, y, x)) return true;

        // 회전
        vector<vector<int>> old = key;
        for (int i = 0; i < M; i++)
            for (int j = 0; j < M; j++) key[j][M - 1 - i] = old[i][j];
    }
    return false;
}
