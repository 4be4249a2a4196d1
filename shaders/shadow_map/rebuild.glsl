// A pixel's place and its depth are its point in the camera's clip space. Undoing the projection
// gives the point in the world.
#include "common/camera.glsl"

uniform sampler2D camera_depth;

vec3 rebuild(ivec2 pixel, float depth) {
    vec2 screen = (vec2(pixel) + 0.5) / vec2(textureSize(camera_depth, 0));
    float near = camera_planes.x, far = camera_planes.y;
    float ahead = near * far / (near + (1.0 - depth) * (far - near));
    return eye + ahead * camera_ray(screen);
}
