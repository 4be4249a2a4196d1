layout(location = 0) in vec4 model_position;

uniform mat4 clip_from_model, world_from_model;
uniform vec3 eye;

out vec3 from_eye;
invariant gl_Position;

void main() {
    from_eye = (world_from_model * model_position).xyz - eye;
    gl_Position = clip_from_model * model_position;
}
