#include <string>
#include <vector>
#include <cstring>

using namespace std;

int N, M;
int board[60][60];

void rot(vector<vector<int>>& key)
{
    vector<vector<int>> tmp(M, vector<int>(M));
    for (int i = 0; i < M; i++)
        for (int j = 0; j < M; j++)
            tmp[M - j - 1][i] = key[i][j];
    key = tmp;
}

bool go(int sy, int sx, vector<vector<int>>& key, vector<vector<int>>& lock)
{
    memset(board, 0, sizeof(board));
    for (int i = 0; i < M; i++)
        for (int j = 0; j < M; j++)
            board[sy + i][sx + j] = key[i][j];

    // 자물쇠는 (20, 20)에 고정
    int cnt = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if ((board[20 + i][20 + j] ^ lock[i][j]) == 1) cnt++;
    return cnt == N * N;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    M = key.size();
    N = lock.size();

    for (int r = 0; r < 4; r++)
    {
        for (int i = 21 - M; i < 20 + N; i++)
        {
            for (int j = 21 - M; j < 20 + N; j++)
            {
                if (go(i, j, key, lock)) return true;
            }
        }
        rot(key);
    }
    return false;
}
