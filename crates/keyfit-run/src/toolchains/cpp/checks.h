// Turns on the standard library's own checks of indices. Each library has its own switch, and libc++
// refuses those of its other versions. The switch must be set before any header gives the version, so
// that is told by which headers exist.

#define _GLIBCXX_ASSERTIONS 1

#if __has_include(<__assertion_handler>)
// libc++ 18 and later.
#undef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#elif __has_include(<__assert>)
// libc++ 15 to 17.
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#define _LIBCPP_ASSERT(holds, message) ((holds) ? (void)0 : __builtin_trap())
#endif
