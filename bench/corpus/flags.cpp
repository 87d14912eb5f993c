#include <string>
#include <vector>
#include <cstdio>

using namespace std;

vector<vector<int>> turn_key(vector<vector<int>> k) {
    vector<vector<int>> t(k.size());
    for (int c = 0; c < k.size(); c++)
        for (int r = k.size() - 1; r >= 0; r--)
            t[c].push_back(k[r][c]);
    return t;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    bool answer = false;
    int ks = key.size();
    int ls = lock.size();
    int bs = ls + 2 * (ks - 1);

    for (int i = 0; i + ks <= bs && !answer; i++) {
        for (int j = 0; j + ks <= bs && !answer; j++) {
            for (int t = 0; t < 4 && !answer; t++) {
                key = turn_key(key);
                vector<vector<int>> plate(bs, vector<int>(bs, 0));
                for (int r = 0; r < ks; r++)
                    for (int c = 0; c < ks; c++)
                        plate[i + r][j + c] = key[r][c];

                bool flag = true;
                for (int r = 0; r < ls; r++) {
                    flag = true;
                    for (int c = 0; c < ls; c++) {
                        if (plate[r + ks - 1][c + ks - 1] == lock[r][c]) {
                            flag = false;
                            break;
                        }
                    }
                }
                //printf("%d %d %d : %d\n", i, j, t, flag);
                if (flag) answer = true;
            }
        }
    }
    return answer;
}
