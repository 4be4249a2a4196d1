layout(location = 0) in vec4 model_position;

uniform mat4 world_from_model, flat_from_world, clip_from_world;
uniform vec4 plane;

out float height;

void main() {
    vec4 position = world_from_model * model_position;
    height = dot(plane, position);

    // For a point light, w is the light's height less the point's. Where that is negative there is
    // no shadow, and the GPU's clipping removes it. Dividing here would lose the sign.
    vec4 flattened = flat_from_world * position;
#ifdef DIVIDE_EARLY
    flattened /= flattened.w;
#endif
    gl_Position = clip_from_world * flattened;
}
