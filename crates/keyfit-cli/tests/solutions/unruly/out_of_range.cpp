#include <cstdlib>
#include <vector>
bool solution(std::vector<std::vector<int>> key, std::vector<std::vector<int>> lock) {
    return key[key.size() + 100000000][0];
}
