#include "base/slice.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 60, LONGEST_LISTING = 200 };

Slice slice_of(const char *string) {
    return string ? (Slice){string, (int)strlen(string)} : (Slice){"", 0};
}

static bool same(Slice a, Slice b) {
    return a.length == b.length && strncasecmp(a.at, b.at, (size_t)a.length) == 0;
}

bool slice_is(Slice slice, const char *name) { return same(slice, slice_of(name)); }

Slice slice_cut(Slice *rest, char separator) {
    const char *end = memchr(rest->at, separator, (size_t)rest->length);
    Slice piece = {rest->at, end ? (int)(end - rest->at) : rest->length};
    int taken = piece.length + (end != NULL);
    *rest = (Slice){rest->at + taken, rest->length - taken};
    while (piece.length && isspace((unsigned char)*piece.at)) piece.at++, piece.length--;
    while (piece.length && isspace((unsigned char)piece.at[piece.length - 1])) piece.length--;
    return piece;
}

int names_find(const char *names, Slice name) {
    Slice rest = slice_of(names);
    for (int index = 0; rest.length; index++) {
        if (same(slice_cut(&rest, ' '), name)) return index;
    }
    return -1;
}

Slice names_at(const char *names, int index) {
    Slice rest = slice_of(names);
    while (index-- > 0) slice_cut(&rest, ' ');
    return slice_cut(&rest, ' ');
}

static int least(int a, int b) { return a < b ? a : b; }

// Levenshtein's distance, keeping one row of the table.
static int edit_distance(Slice typed, Slice name) {
    int row[LONGEST_NAME + 1];
    for (int i = 0; i <= LONGEST_NAME; i++) row[i] = i;
    for (int j = 0; j < name.length; j++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= typed.length; i++) {
            int replaced = diagonal + (tolower((unsigned char)typed.at[i - 1]) != name.at[j]);
            diagonal = row[i];
            row[i] = least(replaced, 1 + least(row[i], row[i - 1]));
        }
    }
    return row[typed.length];
}

bool names_refuse(Error *error, const char *kind, Slice name, const char *names) {
    name.length = least(name.length, LONGEST_NAME);
    Slice nearest = names_at(names, 0);
    for (Slice rest = slice_of(names); rest.length;) {
        Slice candidate = slice_cut(&rest, ' ');
        if (edit_distance(name, candidate) < edit_distance(name, nearest)) nearest = candidate;
    }
    bool misspelt = 2 * edit_distance(name, nearest) <= nearest.length;
    if (!misspelt && strlen(names) <= LONGEST_LISTING) {
        return error_set(
            error, "Unknown %s \"%.*s\". Use one of: %s", kind, SLICE_ARGUMENTS(name), names);
    }
    return error_set(error,
        misspelt ? "Unknown %s \"%.*s\". Did you mean \"%.*s\"?"
                 : "Unknown %s \"%.*s\". The nearest is \"%.*s\".",
        kind, SLICE_ARGUMENTS(name), SLICE_ARGUMENTS(nearest));
}
