// The bias needs each point's normal, so it is stored beside the camera's depth.
#include "common/surface.glsl"

out vec4 color;

void main() {
    color = vec4(surface_normal() * 0.5 + 0.5, on_ground());
}
