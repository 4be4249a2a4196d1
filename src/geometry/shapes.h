// Models things from a few kinds of solid. Outlines run anticlockwise; solids come out closed.
#pragma once

#include "geometry/mesh.h"

typedef struct Shapes {
    mat4s place; // applied to each shape as it is added
    LIST(vec3s) vertices;
    LIST(Triangle) triangles;
    Arena scratch;
} Shapes;

#define NO_SHAPES ((Shapes){.place = glms_mat4_identity()})

// A surface over the unit square, facing along (its change with u) × (its change with v).
typedef vec3s Surface(float u, float v, const void *context);
void shapes_surface(Shapes *shapes, int columns, int rows, Surface *surface, const void *context);

// A polygon in the xy plane, convex or not, from z = back to z = front.
void shapes_extrude(Shapes *shapes, const vec2s *outline, int count, float back, float front);
void shapes_box(Shapes *shapes, vec3s min, vec3s max);

// A profile of (radius, height) points, from the bottom up, turned about the y axis.
void shapes_lathe(Shapes *shapes, const vec2s *profile, int count, int sides);
void shapes_sphere(Shapes *shapes, float radius, int sides);
void shapes_rod(Shapes *shapes, vec3s from, vec3s to, float radius);
void shapes_ring(Shapes *shapes, float radius, float thickness); // about the z axis

// A square at y = 0, facing up.
void shapes_ground(Shapes *shapes, float half_width);

// Turns what was added into a mesh, and starts again with nothing.
const Mesh *shapes_finish(Shapes *shapes, Arena *arena);
