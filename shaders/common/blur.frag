// One direction of a Gaussian blur. The library declares `source` and the output, and defines
// vec4 read(vec2 at) and void write(vec4 value).
#include LIBRARY

in vec2 screen;
uniform vec2 stride;
uniform float radius;

void main() {
    vec4 sum = read(screen);
    float total = 1.0;
    for (float i = 1.0; i < radius + 1.0; i++) {
        // The last pair fades in, so that the blur grows smoothly with the radius.
        float weight = exp(-2.0 * i * i / (radius * radius + 0.5)) * min(radius + 1.0 - i, 1.0);
        sum += weight * (read(screen + i * stride) + read(screen - i * stride));
        total += 2.0 * weight;
    }
    write(sum / total);
}
