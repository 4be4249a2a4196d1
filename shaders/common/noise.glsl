// A number from 0 to 1 that differs as much as it can from those of the pixels nearby: interleaved
// gradient noise (Jimenez 2014). It depends on the pixel alone, so a picture always comes out the same.
float pixel_noise(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

const float TAU = 6.2831853;
