// Widens a line into a quad, in pixels.
layout(location = 0) in vec4 start;
layout(location = 1) in vec4 stop;

uniform mat4 clip_from_world, world_from_model;
uniform vec2 picture_size;
uniform float half_width;

out vec2 across; // pixels from the middle, times w; and w, so the fragment can undo perspective

// An end behind the near plane slides along the line until it is in front.
vec4 in_front(vec4 end, vec4 other) {
    float behind = end.z + end.w - 0.001, ahead = other.z + other.w - 0.001;
    return behind < 0.0 && ahead > 0.0 ? mix(end, other, behind / (behind - ahead)) : end;
}

void main() {
    vec4 a = clip_from_world * (world_from_model * start);
    vec4 b = clip_from_world * (world_from_model * stop);
    a = in_front(a, b);
    b = in_front(b, a);
    vec2 along = normalize((b.xy / b.w - a.xy / a.w) * picture_size + 1e-6);

    int corner = gl_VertexID % 6;
    corner -= corner / 3 * 2; // 0 1 2, 1 2 3
    float side = (corner % 2 == 0 ? -1.0 : 1.0) * (half_width + 0.5);
    gl_Position = corner < 2 ? a : b;
    gl_Position.xy += vec2(-along.y, along.x) * side * 2.0 / picture_size * gl_Position.w;
    gl_Position.z -= 0.0015; // toward the eye, so that a line on a surface shows
    across = vec2(side, 1) * gl_Position.w;
}
