// For common/blur.frag.
uniform sampler2D source;

out vec4 color;

vec4 read(vec2 at) {
    return textureLod(source, at, 0.0);
}

void write(vec4 value) {
    color = value;
}
