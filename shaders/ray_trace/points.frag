#include "ray_trace/points.glsl"
#ifndef SKY
#include "common/surface.glsl"
#endif

out uvec4 point;

void main() {
#ifdef SKY
    point = uvec4(floatBitsToUint(vec3(1e6)), 0);
#else
    point = pack_point(surface_position(), surface_normal(), on_ground());
#endif
}
