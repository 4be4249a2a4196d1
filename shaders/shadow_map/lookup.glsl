// A point is lit if it is no farther from the light than what the light saw in its direction.
#include "common/light_space.glsl"
#include "common/pcf.glsl"
#ifdef SURROUNDED
#include "common/depth_cube.glsl"
#endif

uniform sampler2DShadow depth_map;

float compare(float x, float y, float depth) {
    return textureLod(depth_map, vec3(x, y, depth), 0.0);
}

float visibility(vec3 position, vec3 normal) {
    vec3 point = map_point(biased(position, normal, texel_at(position)));
#ifdef SURROUNDED
    if (!on_map(point)) return cube_visibility(depth_cube, position, normal);
#else
    if (!on_map(point)) return 1.0;
#endif

#ifdef PCF
    Tent tent = tent_at(point.xy, map_size);
    return tent_blend(tent, vec4(compare(tent.low.x, tent.low.y, point.z), compare(tent.high.x, tent.low.y, point.z),
                                 compare(tent.low.x, tent.high.y, point.z), compare(tent.high.x, tent.high.y, point.z)));
#else
    return compare(point.x, point.y, point.z);
#endif
}

#include "shadow_map/grid.glsl"
