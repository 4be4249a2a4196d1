// Lighting is worked out in linear terms; the screen wants sRGB.
vec3 encode(vec3 linear) {
#ifdef LINEAR_TARGET
    return linear; // the buffer does it
#else
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
#endif
}

// Under the sun it is afternoon. Lamps are shown at dusk, when they can be seen.
#ifdef SUN
const vec3 HORIZON = vec3(0.80, 0.76, 0.70), ZENITH = vec3(0.22, 0.44, 0.78);
const vec3 SKY_LIGHT = vec3(0.17, 0.23, 0.36), FLOOR_LIGHT = vec3(0.42, 0.32, 0.23);
const vec3 FAR_HILLS = vec3(0.42, 0.51, 0.64), NEAR_HILLS = vec3(0.42, 0.49, 0.54);
#else
const vec3 HORIZON = vec3(0.25, 0.21, 0.27), ZENITH = vec3(0.03, 0.07, 0.22);
const vec3 SKY_LIGHT = vec3(0.075, 0.11, 0.22), FLOOR_LIGHT = vec3(0.21, 0.15, 0.12);
const vec3 FAR_HILLS = vec3(0.10, 0.11, 0.21), NEAR_HILLS = vec3(0.09, 0.10, 0.17);
#endif
