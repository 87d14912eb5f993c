#include <iostream>
#include <string>
#include <vector>

using namespace std;

struct Puzzle {
    vector<vector<int>> key;
    vector<vector<int>> wide;
    int m, n;

    void init(vector<vector<int>>& k, vector<vector<int>>& l) {
        key = k;
        m = k.size();
        n = l.size();
        wide.assign(n + 2 * m, vector<int>(n + 2 * m, 0));
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                wide[r + m][c + m] = l[r][c];
            }
        }
    }

    void rotate() {
        vector<vector<int>> next(m);
        for (int r = m - 1; r >= 0; --r) {
            for (int c = 0; c < m; ++c) {
                next[c].push_back(key[r][c]);
            }
        }
        key = next;
    }

    bool open(int row, int col) {
        vector<vector<int>> now = wide;
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < m; ++c) {
                now[row + r][col + c] += key[r][c];
            }
        }
        // for (auto& line : now) { for (int v : line) cout << v; cout << '\n'; }

        return false;
    }
};

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    Puzzle p;
    p.init(key, lock);

    for (int i = 0; i < 4; ++i) {
        for (int row = 1; row < p.n + p.m; ++row) {
            for (int col = 1; col < p.n + p.m; ++col) {
                if (p.open(row, col)) return true;
            }
        }
        p.rotate();
    }
    return false;
}

int main(void) {
    vector<vector<int>> key = {{0, 0, 0}, {1, 0, 0}, {0, 1, 1}};
    vector<vector<int>> lock = {{1, 1, 1}, {1, 1, 0}, {1, 0, 1}};
    cout << boolalpha << solution(key, lock) << '\n';
}
