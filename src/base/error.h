// A message for the reader or the author about bad input. Bugs are asserted instead.
#pragma once

#include <stdbool.h>

typedef struct Error {
    char message[512];
} Error;

// Always returns false, so that a caller can write `return error_set(...)`.
__attribute__((format(printf, 2, 3))) bool error_set(Error *error, const char *format, ...);
