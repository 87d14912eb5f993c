// Bug: wrong cells are counted in an unsigned char, so exactly 256 of them count as none.
#include <vector>
using namespace std;
using cell = unsigned char;

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    cell sheet[4][60][60] = {};
    for (int i = 0; i < m; i++)
        for (int j = 0; j < m; j++)
            sheet[0][20 + i][20 + j] = sheet[1][20 + j][19 + m - i] =
                sheet[2][19 + m - i][19 + m - j] = sheet[3][19 + m - j][20 + i] = key[i][j];
    for (auto &s : sheet)
        for (int y = 21 - n; y < 20 + m; y++)
            for (int x = 21 - n; x < 20 + m; x++) {
                cell wrong = 0;
                for (int i = 0; i < n; i++)
                    for (int j = 0; j < n; j++) wrong += s[y + i][x + j] == lock[i][j];
                if (!wrong) return true;
            }
    return false;
}
