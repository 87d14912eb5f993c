#include <cstdlib>
#include <vector>
bool solution(std::vector<std::vector<int>> key, std::vector<std::vector<int>> lock) {
    for (volatile int i = 0;; i = 1) {}
}
