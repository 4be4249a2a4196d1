in vec2 across;
uniform vec4 line_color;
uniform float half_width;

out vec4 color;

void main() {
    float covered = clamp(half_width + 0.5 - abs(across.x / across.y), 0.0, 1.0);
    color = vec4(line_color.rgb, line_color.a * covered);
}
