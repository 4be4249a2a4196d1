// A parameter is declared once, as a row of a table beside the struct that holds its value.
// Controls, links, presets, the reference and the test sweeps are all derived from the rows.
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/writer.h"

typedef enum { PARAM_FLOAT, PARAM_INT, PARAM_BOOL, PARAM_CHOICE, PARAM_VEC3 } ParamType;

typedef struct Field {
    ParamType type;
    int offset;
    float min, max;
    const char *choices; // names separated by spaces, in the order of the member's enum
    const struct Param *group;
} Field;

// Fields of the struct that the file calls Settings. A choice is an enum or an int.
#define FLOAT(member, min, max) {PARAM_FLOAT, offsetof(Settings, member), min, max}
#define INT(member, min, max) {PARAM_INT, offsetof(Settings, member), min, max}
#define BOOL(member) {PARAM_BOOL, offsetof(Settings, member)}
#define CHOICE(member, names) {PARAM_CHOICE, offsetof(Settings, member), .choices = (names)}
#define VEC3(member, limit) {PARAM_VEC3, offsetof(Settings, member), -(limit), limit}

// A row that stands for all the rows of another table, whose own Settings is this member.
#define GROUP(member, table) \
    { \
        #member, { .offset = offsetof(Settings, member), .group = (table) } \
    }

// How a slider spreads its range.
typedef enum { SCALE_LINEAR, SCALE_SQUARED, SCALE_LOGARITHMIC, SCALE_DOUBLING } Scale;

// A table ends with a row of zeros.
typedef struct Param {
    const char *key;
    Field field;
    const char *initial; // as it would be typed; NULL is zero, or the first choice
    const char *label, *help;
    const char *when; // "key=a|b": the parameter matters only then
    Scale scale;
} Param;

size_t param_size(const Param *param);

// Reads a value into the struct at `settings`, clamping numbers. On failure nothing changes.
bool param_parse(const Param *param, Slice text, void *settings, Error *error);

// Writes the value as param_parse reads it, or as JSON.
void param_write(Writer *writer, const Param *param, const void *settings);
void param_write_json(Writer *writer, const Param *param, const void *settings);
