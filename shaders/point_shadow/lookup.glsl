#include "common/depth_cube.glsl"

float visibility(vec3 position, vec3 normal) {
    return cube_visibility(position, normal);
}
