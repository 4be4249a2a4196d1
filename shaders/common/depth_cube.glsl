// Looks up a point in a depth cube map. The direction from the light picks the face and the texel;
// the depth stored there was measured along that face's axis, which is the longest component.
#include "common/bias.glsl"

uniform samplerCubeShadow depth_cube;
uniform vec2 cube_planes; // near and far
uniform float cube_size;

float along_axis(vec3 from_light) {
    vec3 extent = abs(from_light);
    return max(extent.x, max(extent.y, extent.z));
}

float cube_tap(samplerCubeShadow cube, vec3 from_light) {
    float near = cube_planes.x, far = cube_planes.y;
    float depth = far / (far - near) * (1.0 - near / along_axis(from_light));
    return textureGrad(cube, vec4(from_light, min(depth, 1.0)), vec3(0), vec3(0));
}

float cube_visibility(samplerCubeShadow cube, vec3 position, vec3 normal) {
    float texel = 2.0 / cube_size * along_axis(position - light.xyz);
    vec3 from_light = biased(position, normal, texel) - light.xyz;
#ifdef PCF
    // Four bilinear taps, half a texel apart along the two axes of the face.
    vec3 extent = abs(from_light);
    vec3 u = extent.x >= max(extent.y, extent.z) ? vec3(0, 1, 0) : vec3(1, 0, 0);
    vec3 v = extent.z > max(extent.x, extent.y) ? vec3(0, 1, 0) : vec3(0, 0, 1);
    vec3 rising = 0.5 * texel * (u + v), falling = 0.5 * texel * (u - v);
    return 0.25 * (cube_tap(cube, from_light + rising) + cube_tap(cube, from_light - rising) +
                   cube_tap(cube, from_light + falling) + cube_tap(cube, from_light - falling));
#else
    return cube_tap(cube, from_light);
#endif
}
