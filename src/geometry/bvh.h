// A bounding volume hierarchy, laid out for a shader to walk with no stack.
//
// It is one array of vec4s, in depth-first order. A node is two of them: (min, where to go if the
// ray misses the box) and (max, how many triangles it holds). On a hit, the walk simply goes on to
// what follows: the first child, or a leaf's triangles, each as (corner, edge, edge).
#pragma once

#include "geometry/mesh.h"

// The most vec4s that a mesh's tree can take.
int bvh_room(const Mesh *mesh);

// Writes the tree from `stream[start]` on, and returns where it ends.
int bvh_build(const Mesh *mesh, vec4s *stream, int start);
