#include <vector>
#include <queue>
#include <set>
#include <algorithm>
using namespace std;

typedef vector<pair<int,int>> Shape;
int dy[4] = {1, -1, 0, 0};
int dx[4] = {0, 0, 1, -1};

Shape norm(Shape s) {
    sort(s.begin(), s.end());
    pair<int,int> o = s[0];
    for (auto &p : s) {
        p.first -= o.first;
        p.second -= o.second;
    }
    return s;
}

// 덩어리 찾기
vector<Shape> bfs(vector<vector<int>> g, int val) {
    int n = g.size();
    vector<Shape> res;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (g[i][j] != val) continue;
            Shape s;
            queue<pair<int,int>> q;
            q.push({i, j});
            g[i][j] = 9;
            while (!q.empty()) {
                auto cur = q.front(); q.pop();
                s.push_back(cur);
                for (int d = 0; d < 4; d++) {
                    int ny = cur.first + dy[d], nx = cur.second + dx[d];
                    if (ny < 0 || nx < 0 || ny >= n || nx >= n || g[ny][nx] != val) continue;
                    g[ny][nx] = 9;
                    q.push({ny, nx});
                }
            }
            res.push_back(s);
        }
    }
    return res;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    set<Shape> have;
    for (Shape s : bfs(key, 1)) {
        for (int r = 0; r < 4; r++) {
            for (auto &p : s) p = make_pair(p.second, -p.first);
            have.insert(norm(s));
        }
    }
    for (Shape s : bfs(lock, 0)) {
        if (!have.count(norm(s))) return false;
    }
    return true;
}
