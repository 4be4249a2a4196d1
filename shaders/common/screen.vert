// One triangle that covers the viewport, at the far plane.
out vec2 screen; // 0 to 1 across the viewport

void main() {
    screen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(screen * 2.0 - 1.0, 1, 1);
}
