// Pieces of text, and lists of names separated by spaces. Names match in any letter case.
#pragma once

#include <stdbool.h>

#include "base/error.h"

typedef struct Slice {
    const char *at;
    int length;
} Slice;

// The arguments for printf's "%.*s".
#define SLICE_ARGUMENTS(slice) (slice).length, (slice).at

Slice slice_of(const char *string); // NULL gives an empty slice
bool slice_is(Slice slice, const char *name);

// Takes from `rest` up to and including the first separator. Returns it without surrounding space.
Slice slice_cut(Slice *rest, char separator);

int names_find(const char *names, Slice name); // -1 if it is not there
Slice names_at(const char *names, int index);

// Says that `name` is no known `kind` of thing, and offers the nearest name. Returns false.
bool names_refuse(Error *error, const char *kind, Slice name, const char *names);
