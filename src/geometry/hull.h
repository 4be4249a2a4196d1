// A mesh made ready to cast a shadow volume: a closed surface in which each edge joins two faces.
//
// A closed, consistently wound part already is one. Any other part becomes one if each triangle is
// given a twin that faces the other way. Where two triangles meet, their edge is then on the
// silhouette twice or not at all, and where one ends it meets its twin and is on it once. That is
// the signed multiplicity of Kim, Kim and Turk, "A Shadow Volume Algorithm for Opaque and
// Transparent Non-Manifold Casters" (2008), worked out once instead of every frame.
#pragma once

#include "geometry/mesh.h"

typedef enum {
    HULL_SILHOUETTE, // twins for the parts that need them
    HULL_TWO_SIDED,  // twins for all, which a light inside a closed part needs
    HULL_TRIANGLES,  // no neighbours: each triangle casts a volume of its own
    HULL_NAIVE,      // takes the mesh to be closed, and leaks where it is not
} HullKind;

// Runs from `corner` of `face` to the following corner. The other face runs along it the other way,
// starting from `other_corner`.
typedef struct HullEdge {
    int face, other_face;
    uint8_t corner, other_corner;
} HullEdge;

typedef struct Hull {
    Hash id;
    int face_count, edge_count, solid_count;
    const Triangle *faces; // of the mesh's points
    const vec4s *planes;   // a face sees the light (x, y, z, w) if plane · light > 0
    const HullEdge *edges;
    const Box *solids; // the bounds of each closed part
} Hull;

const Hull *hull_build(Arena *arena, const Mesh *mesh, HullKind kind);

// Whether a light at this place may be inside a closed part.
bool hull_may_enclose(const Hull *hull, vec3s light);
