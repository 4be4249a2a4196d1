// Tints each pixel by its stencil value, and prints the value wherever it has room.
uniform sampler2D values;
uniform float pixel_ratio;

out vec4 color;

const vec2 CELL = vec2(28, 21);

int value_at(vec2 pixel) {
    return int(texture(values, pixel / vec2(textureSize(values, 0))).r * 255.0 + 0.5);
}

vec3 tint(int value) {
    const vec3 few[7] = vec3[](vec3(0.13, 0.47, 0.82), vec3(0.07, 0.62, 0.48), vec3(0.90, 0.62, 0.05),
                               vec3(0.86, 0.33, 0.08), vec3(0.76, 0.22, 0.48), vec3(0.45, 0.27, 0.70), vec3(0.25, 0.30, 0.36));
    return few[(value - 1) % 7] * (1.0 - 0.45 * float(value) / 255.0);
}

// The distance to a digit of seven strokes, which fills x from -1 to 1 and y from -2 to 2.
float digit_distance(int digit, vec2 p) {
    const int strokes[10] = int[](0x7D, 0x50, 0x4F, 0x57, 0x72, 0x37, 0x3F, 0x54, 0x7F, 0x77);
    const vec2 middles[7] = vec2[](vec2(0, -2), vec2(0, 0), vec2(0, 2), vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(1, 1));
    if (digit == 1) return min(length(vec2(p.x, max(abs(p.y) - 2.0, 0.0))), length(p - vec2(-0.5, 1.5)));
    float nearest = 9.0;
    for (int i = 0; i < 7; i++) {
        vec2 gap = max(abs(p - middles[i]) - (i < 3 ? vec2(0.8, 0) : vec2(0, 0.8)), 0.0);
        if ((strokes[digit] >> i & 1) == 1) nearest = min(nearest, length(gap));
    }
    return nearest;
}

float ink(int value, vec2 offset) {
    const float UNIT = 2.3, ADVANCE = 3.4;
    int digits = value > 99 ? 3 : value > 9 ? 2 : 1;
    vec2 p = offset / UNIT;
    float column = p.x / ADVANCE + 0.5 * float(digits);
    if (column < 0.0 || column >= float(digits) || abs(p.y) > 3.0) return 0.0;
    int place = digits - 1 - int(column);
    int digit = value / (place == 2 ? 100 : place == 1 ? 10 : 1) % 10;
    float away = digit_distance(digit, vec2((fract(column) - 0.5) * ADVANCE, p.y)) * UNIT;
    return clamp((0.75 - away) * pixel_ratio + 0.5, 0.0, 1.0);
}

void main() {
    int value = value_at(gl_FragCoord.xy);
    if (value == 0) discard;
    vec2 middle = (floor(gl_FragCoord.xy / (CELL * pixel_ratio)) + 0.5) * CELL * pixel_ratio;
    vec2 room = vec2(value > 9 ? 11 : 4, 6) * pixel_ratio;
    bool fits = value_at(middle + room) == value && value_at(middle - room) == value &&
                value_at(middle + room * vec2(1, -1)) == value && value_at(middle - room * vec2(1, -1)) == value;
    float print = fits ? ink(value, (gl_FragCoord.xy - middle) / pixel_ratio) : 0.0;
    color = mix(vec4(tint(value), 0.66), vec4(1), print);
}
