#include <cstdlib>
#include <vector>
bool solution(std::vector<std::vector<int>> key, std::vector<std::vector<int>> lock) {
    for (;;) key.emplace_back().reserve(1 << 24);
}
