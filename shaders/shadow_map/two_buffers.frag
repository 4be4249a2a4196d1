// Williams's own form: carry each point of the camera's depth buffer into the light's.
uniform sampler2D camera_normals;

bool on_ground() {
    return texelFetch(camera_normals, ivec2(gl_FragCoord.xy), 0).a > 0.5;
}

#include "shadow_map/lookup.glsl"
#include "shadow_map/rebuild.glsl"

out vec4 color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(camera_depth, pixel, 0).r;
    vec3 normal = normalize(texelFetch(camera_normals, pixel, 0).xyz - 0.5);
    color = vec4(depth < 1.0 ? visibility(rebuild(pixel, depth), normal) : 1.0);
}
