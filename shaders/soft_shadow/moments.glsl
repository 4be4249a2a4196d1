// Filters that store functions of depth whose averages still say something about the depths.
#include "soft_shadow/distance.glsl"

uniform float exponent;

// From 0 at the near plane to 1 at the far.
float linear_depth(float depth) {
    return (distance_of(depth) - map_planes.x) / (map_planes.y - map_planes.x);
}

// The square of the first must fit in a float too, so its exponent is halved.
vec2 warp(float z) {
    return vec2(exp(0.5 * exponent * (2.0 * z - 1.0)), -exp(-5.0 * (2.0 * z - 1.0)));
}

vec4 moments_of(float z) {
#if defined(VSM)
    return vec4(z, z * z, 0, 0);
#elif defined(ESM)
    return vec4(exp(exponent * z), 0, 0, 0);
#elif defined(MSM)
    z = 2.0 * z - 1.0;
    return vec4(z, z * z, z * z * z, z * z * z * z);
#else
    vec2 warped = warp(z);
    return vec4(warped, warped * warped).xzyw;
#endif
}

// Variance shadow maps (Donnelly and Lauritzen 2006). By Cantelli's inequality, at most this share
// of depths with this mean and variance can be as far as z.
float cantelli(vec2 moments, float z, float least_deviation) {
    float variance = max(moments.y - moments.x * moments.x, least_deviation * least_deviation);
    float behind = max(z - moments.x, 0.0);
    return variance / (variance + behind * behind);
}

// Moment shadow maps (Peters and Klein 2015). Of all the distributions with these four moments, the
// one that shades z least has just three depths: z and the roots of a quadratic.
float hamburger(vec4 b, float z) {
    b = mix(b, vec4(0, 0.375, 0, 0.375), 3e-6); // away from the singular case of one depth

    // The quadratic's coefficients solve H c = (1, z, z²), where H is the moments' Hankel matrix.
    // Factor it as L D Lᵀ.
    float d1 = b.y - b.x * b.x, l21 = (b.z - b.x * b.y) / d1, d2 = b.w - b.y * b.y - l21 * l21 * d1;
    vec3 c = vec3(1, z - b.x, z * z - b.y - l21 * (z - b.x)) / vec3(1, d1, d2);
    c.y -= l21 * c.z;
    c.x -= dot(c.yz, b.xy);

    float middle = -0.5 * c.y / c.z, reach = sqrt(max(middle * middle - c.x / c.z, 0.0));
    float low = middle - reach, high = middle + reach;
    if (z <= low) return 1.0;
    if (z <= high) return 1.0 - (z * high - b.x * (z + high) + b.y) / ((high - low) * (z - low));
    return (low * high - b.x * (low + high) + b.y) / ((z - low) * (z - high));
}

float lit_share(vec4 moments, float z) {
#if defined(VSM)
    return cantelli(moments.xy, z, 0.0006);
#elif defined(ESM)
    // Exponential shadow maps (Annen and others 2008): a step, replaced by a falling exponential.
    return moments.x * exp(-exponent * z);
#elif defined(MSM)
    return hamburger(moments, 2.0 * z - 1.0);
#else
    // Warping depth first (Lauritzen and McCool 2008) makes far casters count for little.
    vec2 warped = warp(z), least = 0.0001 * vec2(exponent, 10) * abs(warped);
    float share = cantelli(moments.xy, warped.x, least.x);
#ifdef EVSM
    share = min(share, cantelli(moments.zw, warped.y, least.y));
#endif
    return share;
#endif
}
