#include <string>
#include <vector>

using namespace std;

void rotateKey(vector<vector<int>>& key) {
    int m = key.size();
    vector<vector<int>> temp = key;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < m; j++)
            key[i][j] = temp[m - j - 1][i];
}

// board는 값으로 받는다
bool putKey(vector<vector<int>> board, vector<vector<int>>& key, int x, int y, int n) {
    int m = key.size();
    for (int i = x; i < x + m; i++)
        for (int j = y; j < y + m; j++)
            board[i][j] = key[i - x][j - y];

    for (int i = m - 1; i < m - 1 + n; i++)
        for (int j = m - 1; j < m - 1 + n; j++)
            if (board[i][j] != 1)
                return false;
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    bool answer = false;
    int m = key.size();
    int n = lock.size();
    int boardSize = n + (m - 1) * 2;
    vector<vector<int>> board(boardSize, vector<int>(boardSize, 0));

    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            board[i + m - 1][j + m - 1] = lock[i][j];

    for (int r = 0; r < 4 && !answer; r++) {
        for (int x = 0; x <= boardSize - m; x++)
            for (int y = 0; y <= boardSize - m; y++)
                if (putKey(board, key, x, y, n))
                    answer = true;
        rotateKey(key);
    }
    return answer;
}
