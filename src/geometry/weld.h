// Merges vertices that lie at the same place, within a millionth of the bounding box's diagonal.
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "geometry/space.h"

typedef struct Weld {
    vec3s *points;
    int point_count;
    uint32_t *point_of_vertex;
} Weld;

Weld weld_vertices(Arena *arena, const vec3s *vertices, int count);
