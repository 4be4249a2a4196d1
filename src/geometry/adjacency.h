// Which triangles of a mesh meet at each edge, and the parts that they form.
#pragma once

#include "geometry/mesh.h"

// Side 3t + c runs from corner c of triangle t to its next corner.
typedef struct Adjacency {
    // The side that shares each side's edge, or -1. Sides that run opposite ways are paired first,
    // then those that run the same way; an edge with many triangles holds several pairs.
    int *partner;
    int *part;    // for each triangle, the first triangle of its connected part
    bool *closed; // for each such first triangle: every side has a partner running the other way
} Adjacency;

Adjacency adjacency_build(Arena *arena, const Mesh *mesh);

static inline uint32_t side_start(const Mesh *mesh, int side) {
    return mesh->triangles[side / 3].corners[side % 3];
}

static inline uint32_t side_end(const Mesh *mesh, int side) {
    return mesh->triangles[side / 3].corners[(side + 1) % 3];
}

static inline bool sides_oppose(const Mesh *mesh, int side, int partner) {
    return partner >= 0 && side_start(mesh, side) != side_start(mesh, partner);
}
