// For Windows, which can't fork: a copy of all global variables, to be put back after each case.
// Starting a process for each would make the search for a fix some hundred times slower.
//
// The variables are the program's sections .data and .bss, and what their constructors allocated.
// So that the last can be copied too, `new` takes from one arena until the snapshot is taken.

#include <cstdlib>
#include <cstring>
#include <new>

// From MinGW's linker, by their exact names: the 32-bit compiler would add an underscore.
extern char data_start[] asm("__data_start__"), data_end[] asm("__data_end__");
extern char bss_start[] asm("__bss_start__"), bss_end[] asm("__bss_end__");

namespace snapshot {
namespace {

// More would take longer to copy than a process takes to start.
const std::size_t kMostBytes = 32 << 20;

char* arena;
std::size_t arena_used;
bool is_arena_closed, has_arena_overflowed;

struct Region {
    char* start;
    std::size_t size;
    char* copy;
} regions[3];

bool take() {
    // The first exception sets up thread-local storage, which must not be done anew for each case.
    try {
        throw 0;
    } catch (int) {
    }
    is_arena_closed = true;
    regions[0] = {data_start, std::size_t(data_end - data_start), nullptr};
    regions[1] = {bss_start, std::size_t(bss_end - bss_start), nullptr};
    regions[2] = {arena, arena_used, nullptr};
    for (Region& region : regions) {
        if (region.size <= kMostBytes) region.copy = static_cast<char*>(std::malloc(region.size + 1));
        if (!region.copy) return false;
    }
    // Last, as these variables are in the regions themselves.
    for (const Region& region : regions) std::memcpy(region.copy, region.start, region.size);
    return !has_arena_overflowed;
}

void restore() {
    for (const Region& region : regions) std::memcpy(region.start, region.copy, region.size);
}

}  // namespace
}  // namespace snapshot

void* operator new(std::size_t size) {
    using namespace snapshot;
    if (!is_arena_closed) {
        if (!arena) arena = static_cast<char*>(std::malloc(kMostBytes));
        const std::size_t aligned = (size / 16 + 1) * 16;
        if (arena && size < kMostBytes && aligned <= kMostBytes - arena_used) {
            arena_used += aligned;
            return arena + arena_used - aligned;
        }
        has_arena_overflowed = true;
    }
    if (void* block = std::malloc(size ? size : 1)) return block;
    throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
    using namespace snapshot;
    const char* byte = static_cast<char*>(block);
    if (!arena || byte < arena || byte >= arena + kMostBytes) std::free(block);
}
