// A square from -1 to 1 in the plane y = 0, made from the vertex's number.
uniform mat4 clip_from_blob;

out vec2 offset;

void main() {
    int corner = gl_VertexID - gl_VertexID / 3 * 2; // 0 1 2, 1 2 3
    offset = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
    gl_Position = clip_from_blob * vec4(offset.x, 0, offset.y, 1);
}
