// Multiplies the light by every caster's picture but the point's own.
const int MAX_TILES = 16;

uniform sampler2D pictures;
uniform mat4 tile_from_world[MAX_TILES];
uniform vec4 middles[MAX_TILES];
uniform int tile_count, tiles_across, own_tile;
uniform bool skip_nearer, skip_behind;

float visibility(vec3 position, vec3 normal) {
    float reach = 1.0;
    for (int i = 0; i < tile_count; i++) {
        vec4 clip = tile_from_world[i] * vec4(position, 1);
        if (i == own_tile || any(greaterThan(abs(clip.xy), vec2(abs(clip.w))))) continue;
        if (skip_behind && clip.w <= 0.0) continue;
        // Nothing is under the ground, so the ground is never in front of a caster.
        if (skip_nearer && !on_ground() && dot(middles[i], vec4(position, 1)) > 0.0) continue;
        vec2 in_tile = clip.xy / clip.w * 0.5 + 0.5;
        reach *= textureLod(pictures, (vec2(i % tiles_across, i / tiles_across) + in_tile) / float(tiles_across), 0.0).r;
    }
    return reach;
}
