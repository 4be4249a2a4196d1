// A gradient, and two ranges of hills that rise out of the haze.
#include "common/camera.glsl"
#include "common/color.glsl"

in vec2 screen;

out vec4 color;

vec3 add_hills(vec3 behind, vec3 ray, vec2 waves, float height, vec3 tint) {
    float crest = height * (1.0 + 0.5 * sin(dot(ray.xz, waves)) + 0.2 * sin(dot(ray.zx, waves) * 2.7));
    float inside = clamp((crest - ray.y) / fwidth(ray.y), 0.0, 1.0);
    return mix(behind, mix(HORIZON, tint, smoothstep(-0.035, 1.4 * height, ray.y)), inside);
}

void main() {
    vec3 ray = normalize(camera_ray(screen));
    float height = max(ray.y + 0.02, 0.0);
    vec3 sky = mix(HORIZON, ZENITH, height / (0.85 * height + 0.15));
    sky = add_hills(sky, ray, vec2(9, 5), 0.024, FAR_HILLS);
    sky = add_hills(sky, ray, vec2(-13, 7), 0.008, NEAR_HILLS);
    color = vec4(encode(sky), 1);
}
