// Each vertex knows the plane of its face. If the face looks away from the light, the vertex is
// pushed away too, and the flat quads that join it to lit faces stretch into the volume's sides.
layout(location = 0) in vec4 model_position;
layout(location = 1) in vec4 plane;

uniform mat4 clip_from_model;
uniform vec4 model_light;
uniform float extrusion_length; // 0 pushes to infinity
uniform vec2 dropped_caps;      // 1 to leave out the front cap, or the back

invariant gl_Position;

void main() {
    bool lit = dot(plane, model_light) > 0.0;
    vec3 away = model_position.xyz * model_light.w - model_light.xyz;
    vec4 pushed = extrusion_length == 0.0 ? vec4(away, 0) : model_position + vec4(normalize(away) * extrusion_length, 0);
    gl_Position = clip_from_model * (lit ? model_position : pushed);
    if (lit ? dropped_caps.x > 0.0 : dropped_caps.y > 0.0) gl_Position = vec4(0, 0, 2, 1);
}
