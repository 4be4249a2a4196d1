// GPUs store 16 or 24 bits of depth. Rounding to fewer shows what too few do.
uniform float levels;

void main() {
    gl_FragDepth = round(gl_FragCoord.z * levels) / levels;
}
