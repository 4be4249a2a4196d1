// The shadow volume of a hull. Faces that see the light stay, as the front cap; the others are
// pushed away from it, as the back cap; and each edge between the two kinds stretches into a side.
#pragma once

#include "geometry/hull.h"

typedef struct Extrusion {
    vec4s light;  // in the mesh's space: a position with w = 1, or the way to the light with w = 0
    float length; // 0 pushes to infinity
    bool front_cap, back_cap;
} Extrusion;

typedef struct Volume {
    const vec4s *vertices; // each point of the mesh, then each again, pushed away
    int vertex_count;
    const Triangle *triangles; // facing outward
    int triangle_count;
    const vec3s *silhouette; // two ends an edge
    int silhouette_count;
} Volume;

Volume volume_extrude(Arena *arena, const Mesh *mesh, const Hull *hull, Extrusion extrusion);

// For a vertex shader to do the same. It sees one vertex at a time, so each face has three of its
// own, which carry its plane, and each edge is a quad with no area until one of its faces moves.
typedef struct LooseHull {
    const vec3s *positions;
    const vec4s *planes;
    const Triangle *triangles; // one a face, then two an edge
} LooseHull;

const LooseHull *volume_loosen(Arena *arena, const Mesh *mesh, const Hull *hull);
