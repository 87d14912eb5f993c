#include <vector>
#include <algorithm>
using namespace std;

const int OUT = -1;
int area[61][61];
int keyN, lockN, groove;

void init(vector<vector<int>> &lock) {
    fill(&area[0][0], &area[0][0] + 61 * 61, OUT);
    groove = 0;
    for (int i = 0; i < lockN; i++) {
        for (int j = 0; j < lockN; j++) {
            area[keyN + i][keyN + j] = lock[i][j];
            if (lock[i][j] == 0) groove++;
        }
    }
}

void rot(vector<vector<int>> &key) {
    reverse(key.begin(), key.end());
    for (int i = 0; i < keyN; i++)
        for (int j = 0; j < i; j++)
            swap(key[i][j], key[j][i]);
}

bool canOpen(vector<vector<int>> &key, int y, int x) {
    int left = groove; // 남은 홈 개수
    for (int i = 0; i < keyN; i++) {
        for (int j = 0; j < keyN; j++) {
            int cur = area[y + i][x + j];
            if (cur == OUT) continue;
            if (cur == 1 && key[i][j] == 1) continue;
            if (cur == 0) left--;
        }
    }
    return left == 0;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    keyN = key.size();
    lockN = lock.size();
    init(lock);

    int t = 4;
    while (t--) {
        for (int y = 1; y < keyN + lockN; y++)
            for (int x = 1; x < keyN + lockN; x++)
                if (canOpen(key, y, x)) return true;
        rot(key);
    }
    return false;
}
