#include <bits/stdc++.h>
using namespace std;

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    const int m = key.size(), n = lock.size();
    vector<bitset<64>> need(n);
    bitset<64> area;
    for (int j = 0; j < n; j++) area[m + j] = 1;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) need[i][m + j] = !lock[i][j];

    for (int t = 0; t < 4; t++) {
        reverse(key.begin(), key.end());
        for (int i = 0; i < m; i++)
            for (int j = 0; j < i; j++) swap(key[i][j], key[j][i]);

        vector<bitset<64>> rows(m + 2 * n);
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++) rows[n + i][j] = key[i][j];

        for (int top = 1; top < m + n; top++) {
            for (int shift = 1; shift < m + n; shift++) {
                int i = 0;
                while (i < n && ((rows[top + i] << shift) & area) == need[i]) i++;
                if (i == n) return true;
            }
        }
    }
    return false;
}

int main(int argc, char **argv) {
    cout << boolalpha << solution({{0, 0, 0}, {1, 0, 0}, {0, 1, 1}}, {{1, 1, 1}, {1, 1, 0}, {1, 0, 1}}) << '\n';
    return 0;
}
