// Depth in every direction from a light: six square views, each 90° across.
#pragma once

#include "passes/depth_map.h"

// The view that fills face n of a cube map: +x, -x, +y, -y, +z, -z.
LightView depth_cube_view(const Light *light, int face);
const char *depth_cube_face_name(int face);

// Records the six faces. A face that sees no caster is only cleared.
Texture *depth_cube(Frame *frame, const Scene *scene, const Light *light, int size, Casters casters,
    const char *name);

// The uniforms of common/depth_cube.glsl, apart from the bias.
void use_depth_cube(Pass *pass, Texture *cube, bool pcf);
