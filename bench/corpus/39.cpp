#include <vector>
#include <algorithm>
using namespace std;

int S[22][22];

int area(int r, int c, int h, int w) {
  return S[r + h][c + w] - S[r][c + w] - S[r + h][c] + S[r][c];
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
  int m = key.size(), n = lock.size();
  int top = n, bottom = -1, lft = n, rgt = -1, need = 0;

  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      if (!lock[i][j]) {
        need++;
        top = min(top, i), bottom = max(bottom, i);
        lft = min(lft, j), rgt = max(rgt, j);
      }
  if (need == 0) return true;

  // 누적합
  for (int i = 1; i <= m; i++)
    for (int j = 1; j <= m; j++)
      S[i][j] = S[i - 1][j] + S[i][j - 1] - S[i - 1][j - 1] + key[i - 1][j - 1];

  int h = bottom - top + 1, w = rgt - lft + 1;
  for (int t = 0; t < 2; t++) {
    for (int r = 0; r + h <= m; r++)
      for (int c = 0; c + w <= m; c++)
        if (area(r, c, h, w) == need) return true;
    swap(h, w);  // 회전하면 가로 세로가 바뀜
  }
  return false;
}
