// Lighting is worked out in linear terms; the screen wants sRGB.
vec3 encode(vec3 linear) {
#ifdef LINEAR_TARGET
    return linear; // the buffer does it
#else
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
#endif
}

const vec3 HORIZON = vec3(0.80, 0.76, 0.70);
const vec3 ZENITH = vec3(0.22, 0.44, 0.78);
