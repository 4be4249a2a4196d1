uniform sampler2D mask, tally;
uniform vec3 outcomes[5]; // no surface; rightly lit and dark; falsely lit and dark

out vec4 color;

void main() {
    vec3 shown = texelFetch(mask, ivec2(gl_FragCoord.xy), 0).rgb;
    vec2 rays = texelFetch(tally, ivec2(gl_FragCoord.xy), 0).rg;
    bool lit = shown.r >= 0.5, truly_lit = rays.r >= 0.5 * rays.g - 0.001;
    bool surface = rays.g > 0.0 && shown.b - shown.r < 0.5;
    color = vec4(outcomes[!surface ? 0 : lit == truly_lit ? (lit ? 1 : 2) : (lit ? 3 : 4)], 1);
}
