#include <string>
#include <vector>
#include <cstring>

using namespace std;

int board[60][60];
int n, m;

void rotateKey(vector<vector<int>>& key)
{
    vector<vector<int>> tmp(m, vector<int>(m, 0));
    for (int i = 0; i < m; i++)
        for (int j = 0; j < m; j++)
            tmp[j][m - 1 - i] = key[i][j];
    key = tmp;
}

bool check(int x, int y, vector<vector<int>>& key, vector<vector<int>>& lock)
{
    memset(board, 0, sizeof(board));

    // 열쇠 놓기
    for (int i = 0; i < m; i++)
        for (int j = 0; j < m; j++)
            board[x + i][y + j] = key[i][j];

    // 자물쇠 영역 검사
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
        {
            if (board[i + m - 1][j + m - 1] == lock[i][j])
                return false;
        }
    }
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    bool answer = false;
    m = key.size();
    n = lock.size();

    for (int k = 0; k < 4; k++)
    {
        for (int i = 0; i < n + m - 1; i++)
        {
            for (int j = 0; j < n + m - 1; j++)
            {
                if (check(i, j, key, lock))
                    answer = true;
            }
        }
        rotateKey(key);
    }
    return answer;
}
