// Position alone. Passes that must agree on depth all compute it in this way, and say `invariant`.
layout(location = 0) in vec4 model_position;

uniform mat4 clip_from_model;

invariant gl_Position;

void main() {
    gl_Position = clip_from_model * model_position;
}
