// Stripes by blending: a discarded fragment would skip the stencil operation too.
uniform vec4 flat_color;
uniform float pixel_ratio;

out vec4 color;

void main() {
    float across = abs(fract((gl_FragCoord.x + gl_FragCoord.y) / (9.0 * pixel_ratio)) - 0.5) * 9.0;
    color = vec4(flat_color.rgb, 0.25 + 0.75 * clamp((2.0 - across) * pixel_ratio, 0.0, 1.0));
}
