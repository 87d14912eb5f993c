#include <string>
#include <vector>

using namespace std;

int map[58][58];
int M, N;

void put(vector<vector<int>> &piece, int y, int x, int sign) {
    for (int i = 0; i < (int)piece.size(); i++)
        for (int j = 0; j < (int)piece.size(); j++) map[y + i][x + j] += sign * piece[i][j];
}

bool opened() {
    for (int i = M - 1; i < M - 1 + N; i++)
        for (int j = M - 1; j < M - 1 + N; j++)
            if (map[i][j] != 1) return false;
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    M = key.size();
    N = lock.size();
    put(lock, M - 1, M - 1, 1);

    for (int t = 0; t < 4; t++) {
        for (int y = 0; y < N + M - 1; y++) {
            for (int x = 0; x < N + M - 1; x++) {
                put(key, y, x, 1);
                if (opened()) return true;
                put(key, y, x, -1);
            }
        }
        vector<vector<int>> old = key;
        for (int i = 0; i < M; i++)
            for (int j = 0; j < M; j++) key[i][j] = old[M - 1 - j][i];
    }
    return false;
}
