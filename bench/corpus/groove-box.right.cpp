#include <bits/stdc++.h>
using namespace std;
using Grid = vector<vector<int>>;

static void rotateInPlace(Grid &g) {
  const int n = g.size();
  for (int i = 0; i < n; ++i)
    for (int j = i + 1; j < n; ++j) swap(g[i][j], g[j][i]);
  for (auto &row : g) reverse(row.begin(), row.end());
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
  const int m = key.size(), n = lock.size();

  // Bounding box of the grooves: the key has to cover all of it.
  int top = n, bottom = -1, left = n, right = -1;
  for (int i = 0; i < n; ++i) {
    for (int j = 0; j < n; ++j) {
      if (lock[i][j]) continue;
      top = min(top, i);
      bottom = max(bottom, i);
      left = min(left, j);
      right = max(right, j);
    }
  }
  if (bottom < 0) return true;

  auto matches = [&](int r0, int c0) {
    for (int i = max(r0, 0); i < min(r0 + m, n); ++i)
      for (int j = max(c0, 0); j < min(c0 + m, n); ++j)
        if (key[i - r0][j - c0] == lock[i][j]) return false;
    return true;
  };

  for (int turns = 4; turns--;) {
    for (int r0 = bottom - m + 1; r0 <= top; ++r0)
      for (int c0 = right - m + 1; c0 <= left; ++c0)
        if (matches(r0, c0)) return true;
    rotateInPlace(key);
  }
  return false;
}
