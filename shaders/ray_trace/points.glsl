// Every WebGL2 device can draw to integers, and not all to floats, so a point is stored as its bits.
// The fourth channel holds the normal, ten bits an axis, and two flags.
const uint SURFACE = 1u << 30, GROUND_FLAG = 1u << 31;

uvec4 pack_point(vec3 position, vec3 normal, bool ground) {
    uvec3 bits = uvec3(normal * 511.0 + 511.5);
    return uvec4(floatBitsToUint(position), bits.x | bits.y << 10 | bits.z << 20 | SURFACE | (ground ? GROUND_FLAG : 0u));
}

vec3 point_position(uvec4 point) {
    return uintBitsToFloat(point.xyz);
}

vec3 point_normal(uvec4 point) {
    return vec3(uvec3(point.w, point.w >> 10, point.w >> 20) & 1023u) / 511.0 - 1.0;
}
