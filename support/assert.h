// States a contract between two parts of the program. The sanitizer and fuzzer builds check it,
// and release builds leave it out. Bad input from a user is an error, and never an assertion.
#pragma once

#include <cassert>

#ifdef NDEBUG
// The condition is compiled but not run, so that it cannot go stale or leave a variable unused.
#define SPELLD_ASSERT(...) static_cast<void>(false && (__VA_ARGS__))
#else
#define SPELLD_ASSERT(...) assert((__VA_ARGS__))
#endif
