// One shadow ray a pixel. Blending adds 1 to red if it reaches the light, and 1 to green in any case.
#include "common/camera.glsl"
#include "common/light.glsl"
#include "common/noise.glsl"
#include "ray_trace/bvh.glsl"
#include "ray_trace/points.glsl"

uniform usampler2D points;
uniform int slice, bands;
uniform float ray_offset;
uniform bool spread_over_pixel;

out vec4 color;

// The n-th point of a sequence that fills the unit square evenly, however early it is stopped
// (Roberts 2018).
vec2 evenly(float n) {
    return fract(0.5 + n * vec2(0.7548776662, 0.5698402910));
}

// Each pixel shifts the sequence by its own amount, which turns bands into fine noise.
vec3 point_on_light(float n) {
    vec2 square = fract(evenly(n) + vec2(pixel_noise(gl_FragCoord.xy), pixel_noise(gl_FragCoord.yx)));
    vec3 u = normalize(cross(light_axis, abs(light_axis.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0))), v = cross(light_axis, u);
    return light_position + 0.5 * light_size * sqrt(square.x) * (u * cos(TAU * square.y) + v * sin(TAU * square.y));
}

void main() {
    uvec4 point = texelFetch(points, ivec2(gl_FragCoord.xy), 0);
    if (point.w == 0u) discard;
    vec3 position = point_position(point), normal = point_normal(point);
    float n = float(slice / bands);
    if (n > 0.0 && light_size == 0.0 && point.w < GROUND_FLAG) discard; // it would be the same ray

    // The ground is known to be flat beyond this one point, so there the whole pixel can be sampled.
    if (spread_over_pixel && point.w >= GROUND_FLAG) {
        vec3 ray = camera_ray((floor(gl_FragCoord.xy) + evenly(n * 7.0).yx) / vec2(textureSize(points, 0)));
        if (ray.y * eye.y < 0.0) position = eye - ray * (eye.y / ray.y);
    }

    // A ray that starts exactly on its triangle may hit it. Rounding grows with distance.
    vec3 origin = position + normal * ray_offset * (1.0 + 0.05 * distance(eye, position));
    vec3 way = point_on_light(n) - origin * light.w;
    vec3 direction = normalize(way);
    bool lit = dot(normal, direction) > 0.0 && !blocked(origin, direction, light.w == 0.0 ? 1e4 : length(way));
#ifdef COST
    color = vec4(min(boxes_tested, 255), 255, 0, 0) / 255.0;
#else
    color = vec4(lit, 1, 0, 0) / 255.0;
#endif
}
