// visibility() that reads what two_buffers.frag found.
#include "common/screen_lookup.glsl"
#include "shadow_map/grid.glsl"
#include "shadow_map/rebuild.glsl"

uniform sampler2D screen_shadows;

vec3 screen_point(ivec2 pixel) {
    return rebuild(pixel, FETCH(camera_depth, pixel).r);
}

float screen_visibility(ivec2 pixel) {
    return FETCH(screen_shadows, pixel).r;
}
