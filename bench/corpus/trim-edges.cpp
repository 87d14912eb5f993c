#include <string>
#include <vector>
#include <iostream>

using namespace std;
typedef vector<vector<int>> vvi;

vvi rotate90(vvi a) {
    if (a.empty()) return a;
    int h = a.size(), w = a[0].size();
    vvi b(w, vector<int>(h));
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++)
            b[j][h - 1 - i] = a[i][j];
    return b;
}

// 테두리에서 val만 있는 줄 제거
vvi trim(vvi a, int val) {
    for (int side = 0; side < 4; side++) {
        while (!a.empty() && a.back() == vector<int>(a.back().size(), val)) a.pop_back();
        a = rotate90(a);
    }
    return a;
}

bool cover(vvi &k, vvi &l) {
    if (k.size() < l.size() || k[0].size() < l[0].size()) return false;
    for (size_t i = 0; i < l.size(); i++)
        for (size_t j = 0; j < l[0].size(); j++)
            if (k[i][j] == l[i][j]) return false;
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    vvi k = trim(key, 0);
    vvi l = trim(lock, 1);
    if (l.empty()) return true;
    if (k.empty()) return false;
    cout << l.size() << "x" << l[0].size() << "\n";

    for (int i = 0; i < 4; i++) {
        if (cover(k, l)) return true;
        k = rotate90(k);
    }
    return false;
}
