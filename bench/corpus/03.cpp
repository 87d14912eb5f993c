#include <string>
#include <vector>
#include <queue>
#include <algorithm>

using namespace std;

typedef vector<pair<int, int>> Shape;
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};

Shape arrange(Shape s) {
    sort(s.begin(), s.end());
    pair<int, int> o = s[0];
    for (auto &p : s) {
        p.first -= o.first;
        p.second -= o.second;
    }
    return s;
}

// bfs로 덩어리 찾기
vector<Shape> getShapes(vector<vector<int>> v, int val) {
    int n = v.size();
    vector<Shape> ret;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (v[i][j] != val) continue;
            Shape s;
            queue<pair<int, int>> q;
            q.push({i, j});
            v[i][j] = -1;
            while (!q.empty()) {
                pair<int, int> cur = q.front();
                q.pop();
                s.push_back(cur);
                for (int d = 0; d < 4; d++) {
                    int nx = cur.first + dx[d], ny = cur.second + dy[d];
                    if (nx < 0 || ny < 0 || nx >= n || ny >= n || v[nx][ny] != val) continue;
                    v[nx][ny] = -1;
                    q.push({nx, ny});
                }
            }
            ret.push_back(arrange(s));
        }
    }
    return ret;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    vector<Shape> keys = getShapes(key, 1);
    vector<Shape> holes = getShapes(lock, 0);

    for (Shape h : holes) {
        bool matched = false;
        for (int r = 0; r < 4; r++) {
            for (auto &p : h) p = {p.second, -p.first};
            h = arrange(h);
            if (find(keys.begin(), keys.end(), h) != keys.end()) matched = true;
        }
        if (!matched) return false;
    }
    return true;
}
