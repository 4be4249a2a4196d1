// Depth in every direction from a light: six square views, each 90° across.
#pragma once

#include "passes/depth_map.h"

typedef struct DepthCube {
    Texture *texture;
    Light light;
    LightView views[6]; // +x, -x, +y, -y, +z, -z
    // A face may zoom in on its casters: the middle of what it shows, as a point on the cube from
    // -1 to 1, and how much it magnifies. A face that has no casters has a zoom of 0.
    vec4s crops[6];
} DepthCube;

// Works out the views, and describes a kept texture.
DepthCube depth_cube(
    Frame *frame, const Scene *scene, const Light *light, const char *name, int size, bool zoom);

// Clears and draws the faces that have casters.
void depth_cube_draw(Frame *frame, const Scene *scene, const DepthCube *cube, Casters casters);

// One face of that.
Pass *depth_cube_draw_face(
    Frame *frame, const Scene *scene, const DepthCube *cube, Casters casters, int face);

// A spot among the casters lights only its cone, which one map covers. But the mask also answers
// for the points outside the cone, and for them this draws a cube. Otherwise the texture is NULL.
// With it, define SURROUNDED for common/light_space.glsl.
DepthCube depth_cube_beyond(Frame *frame, const Scene *scene, const LightView *view, int size);

// The uniforms of common/depth_cube.glsl, apart from the bias.
void use_depth_cube(Pass *pass, const DepthCube *cube, bool pcf);
