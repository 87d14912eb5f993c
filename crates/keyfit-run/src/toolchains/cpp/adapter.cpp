// Follows the solution in its file, so that it works with any way of taking the two grids.
#line 1 "keyfit-adapter"
#include <vector>
bool keyfit_call(std::vector<std::vector<signed>>& keyfit_key, std::vector<std::vector<signed>>& keyfit_lock) {
    return solution(keyfit_key, keyfit_lock);
}
