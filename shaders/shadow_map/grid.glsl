// Paints the map's texels on the scene, as a chequerboard. Where they are too small to see, each
// square stands for a block of them, 4, 16 or 64 across.
#include "common/light_space.glsl"

#ifdef ANNOTATE
vec3 annotate(vec3 color, vec3 position) {
    vec3 point = map_point(position);
    float block = map_size > 2048.0 ? 64.0 : map_size > 512.0 ? 16.0 : map_size > 256.0 ? 4.0 : 1.0;
    vec2 cell = point.xy * map_size / block;
    vec2 sides = clamp((abs(fract(cell / 2.0 - 0.25) - 0.5) * 2.0 - 0.5) * 2.0 / (fwidth(cell) + 1e-6), -1.0, 1.0);
    float chequer = 0.5 + 0.5 * sides.x * sides.y;
    return on_map(point) ? color * mix(vec3(1.05), vec3(0.62, 0.74, 0.86), chequer) : color;
}
#endif
