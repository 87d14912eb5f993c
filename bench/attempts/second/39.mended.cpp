#include <vector>
#include <algorithm>
using namespace std;

int at(vector<vector<int>>& key, int t, int r, int c) {
  int m = key.size();
  if (r < 0 || c < 0 || r >= m || c >= m) return 0;
  while (t--) {
    swap(r, c);
    r = m - 1 - r;
  }
  return key[r][c];
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
  int m = key.size(), n = lock.size();

  for (int t = 0; t < 4; t++)
    for (int r = 1 - m; r < n; r++)
      for (int c = 1 - m; c < n; c++) {
        int good = 0;
        for (int i = 0; i < n; i++)
          for (int j = 0; j < n; j++)
            good += lock[i][j] + at(key, t, i - r, j - c) == 1;
        if (good == n * n) return true;
      }
  return false;
}
