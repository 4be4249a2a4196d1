uniform vec4 light;      // a position with w = 1, or the way to a directional light with w = 0
uniform vec3 light_axis; // from the origin toward the light
uniform float light_size;

vec3 toward_light(vec3 position) {
#ifdef SUN
    return light.xyz;
#else
    return normalize(light.xyz - position * light.w);
#endif
}
