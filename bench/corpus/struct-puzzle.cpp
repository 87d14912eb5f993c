#include <string>
#include <vector>
#include <iostream>

using namespace std;

struct Puzzle {
    vector<vector<int>> key, lock;
    int M, N;

    void rotateKey() {
        auto old = key;
        for (int r = 0; r < M; ++r)
            for (int c = 0; c < M; ++c)
                key[M - 1 - c][r] = old[r][c];
    }

    void dump() {
        for (auto& line : key) {
            for (int e : line) cout << e << ' ';
            cout << '\n';
        }
    }

    bool tryAt(int offR, int offC) {
        vector<vector<int>> sum = lock;
        int fromR = max(offR, 0), toR = min(offR + M, N);
        int fromC = max(offC, 0), toC = min(offC + M, N);

        return false;
    }
};

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    Puzzle p{key, lock, (int)key.size(), (int)lock.size()};

    for (int turn = 0; turn < 4; ++turn) {
        // p.dump();
        for (int r = 1 - p.M; r < p.N; ++r)
            for (int c = 1 - p.M; c < p.N; ++c)
                if (p.tryAt(r, c)) return true;
        p.rotateKey();
    }
    return false;
}
