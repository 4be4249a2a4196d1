// For common/blur.frag. Moments need 32-bit floats, which not every device can draw to or filter.
// All can draw to integers, so the floats are stored as their bits.
#include "soft_shadow/moments.glsl"

out uvec4 bits;

#ifdef FIRST_PASS
uniform sampler2D source;

vec4 read(vec2 at) {
    return moments_of(linear_depth(textureLod(source, at, 0.0).r));
}
#else
uniform usampler2D source;

vec4 read(vec2 at) {
    return uintBitsToFloat(textureLod(source, at, 0.0));
}
#endif

void write(vec4 value) {
    bits = floatBitsToUint(value);
}
