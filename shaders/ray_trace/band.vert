// Two triangles over one band of rows. Slices go up the picture, and then round again.
uniform int slice, bands;
uniform float band_height;

void main() {
    int corner = gl_VertexID - gl_VertexID / 3 * 2; // 0 1 2, 1 2 3
    vec2 screen = vec2(corner & 1, float(slice % bands + corner / 2) * band_height);
    gl_Position = vec4(screen * 2.0 - 1.0, 0, 1);
}
