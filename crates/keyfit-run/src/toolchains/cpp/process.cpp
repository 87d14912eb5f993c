// C++'s harness as a process, which answers cases with the solution that it is linked to.
// Each case runs in a fork, for fresh globals. Windows has none, so there they are put back from a
// snapshot. A plain run does neither, and answers only once.

#include <signal.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <vector>

// The names of POSIX are not reserved. A solution's global variable `fork` or `dup` would be linked
// in place of the function, so those are looked up in the libraries as the program runs.
#ifdef _WIN32
#include "snapshot.h"
#define POSIX(name) _##name
#else
#include <dlfcn.h>
#include <sys/wait.h>
#define POSIX(name) reinterpret_cast<decltype(&::name)>(dlsym(RTLD_NEXT, #name))
#endif

bool keyfit_call(std::vector<std::vector<int>>& key, std::vector<std::vector<int>>& lock);

namespace {

FILE* requests;
FILE* replies;
const char* rest_of_request;

struct OutOfFuel {};

int keyfit_next_character() { return *rest_of_request++; }

void keyfit_out_of_fuel() { throw OutOfFuel(); }

// A plain buffer, which is still sound when the solution has crashed.
const int kRecordRoom = 2000000;
char* record;
int record_length;

void keyfit_add_to_record(char character) {
    if (!record) record = static_cast<char*>(std::malloc(kRecordRoom));
    if (record && record_length < kRecordRoom) record[record_length++] = character;
}

}  // namespace

#include "core.h"

namespace {

void reply(const char* word, int number = 0, const char* text = "") {
    keyfit_end_record();
    std::fprintf(replies, "\n@keyfit %s %d %.1000s", word, number, text);
    if (record) std::fprintf(replies, "\x1e%.*s", record_length, record);
    std::fputc('\n', replies);
    std::free(record);
    record = nullptr;
    record_length = 0;
    std::fflush(replies);
}

void answer(const char* request) {
    rest_of_request = request;
    if (std::getenv("KEYFIT_LOCATE")) {
        // Whatever happens must end in an abort, at which the sanitizer prints the stack.
#ifndef _WIN32
        POSIX(signal)(SIGALRM, [](int) { std::abort(); });
        std::atexit(std::abort);
        POSIX(alarm)(1);
#endif
        return reply(keyfit_answer() ? "true" : "false");
    }
    try {
        const bool opens = keyfit_answer();
        reply(opens ? "true" : "false", keyfit_on[2]);
    } catch (OutOfFuel) {
        reply("thrown", 0, "out of fuel");
    } catch (const std::bad_alloc&) {
        reply("memory");
    } catch (const std::exception& error) {
        reply("thrown", 0, error.what());
    }
}

#ifdef _WIN32
const char* const kNowhere = "NUL";

bool prepare_for_many() { return snapshot::take(); }

void answer_freshly(const char* request) {
    answer(request);
    snapshot::restore();
}
#else
const char* const kNowhere = "/dev/null";
const int kAnswered = 113;

void reply_with_signal(int number) {
    char code[16];
    std::snprintf(code, sizeof code, "%d", number);
    reply("signal", 0, code);
}

// Only the process that crashes has the record of what led there.
void save_the_record(int number) {
    if (!record) {
        POSIX(signal)(number, SIG_DFL);
        return void(POSIX(raise)(number));
    }
    reply_with_signal(number);
    _exit(kAnswered);
}

bool prepare_for_many() {
    if (std::getenv("KEYFIT_LOCATE")) return true;
    for (int number : {SIGABRT, SIGFPE, SIGILL, SIGSEGV, SIGTRAP}) POSIX(signal)(number, save_the_record);
    return true;
}

void answer_freshly(const char* request) {
    const pid_t child = POSIX(fork)();
    if (child < 0) std::exit(EXIT_FAILURE);
    if (child == 0) {
        answer(request);
        _exit(kAnswered);
    }
    int status = 0;
    POSIX(waitpid)(child, &status, 0);
    if (WIFEXITED(status) && WEXITSTATUS(status) == kAnswered) return;
    if (WIFSIGNALED(status)) return reply_with_signal(WTERMSIG(status));
    char code[16];
    std::snprintf(code, sizeof code, "%d", WEXITSTATUS(status));
    reply("exit", 0, code);
}
#endif

// The solution gets an empty input and an output that goes nowhere. This file is linked first, so
// that this runs before the solution's static initialisers, which may reopen either.
struct Streams {
    Streams() {
        requests = POSIX(fdopen)(POSIX(dup)(0), "r");
        replies = POSIX(fdopen)(POSIX(dup)(1), "w");
        std::freopen(kNowhere, "r", stdin);
        if (!std::getenv("KEYFIT_KEEP_OUTPUT")) std::freopen(kNowhere, "w", stdout);
    }
};
#ifndef __APPLE__
__attribute__((init_priority(101)))
#endif
const Streams streams;

}  // namespace

#ifdef __GLIBC__
#include <pthread.h>
#include <sys/resource.h>

// The whole stack of a thread counts against the limit of memory, though hardly any of it is used.
// So this takes the place of the library's function, and raises the limit by as much.
extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*run)(void*), void* argument) noexcept {
    rlimit data, stack;
    if (POSIX(getrlimit)(RLIMIT_DATA, &data) == 0 && POSIX(getrlimit)(RLIMIT_STACK, &stack) == 0 && data.rlim_cur != RLIM_INFINITY) {
        data.rlim_cur += stack.rlim_cur == RLIM_INFINITY ? 32 << 20 : stack.rlim_cur;
        POSIX(setrlimit)(RLIMIT_DATA, &data);
    }
    return POSIX(pthread_create)(thread, attributes, run, argument);
}
#endif

int main() {
    const bool answers_once = std::getenv("KEYFIT_PLAIN") || !prepare_for_many();
    reply("ready", answers_once);
    for (char request[4096]; std::fgets(request, sizeof request, requests);) {
        answers_once ? answer(request) : answer_freshly(request);
    }
}
