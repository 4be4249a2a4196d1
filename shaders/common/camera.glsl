uniform vec3 eye;
uniform vec3 rays[3];       // through the lower left corner, and its change across and up
uniform vec2 camera_planes; // near and far

// The step from the eye to the point of the picture that lies one unit ahead.
vec3 camera_ray(vec2 screen) {
    return rays[0] + screen.x * rays[1] + screen.y * rays[2];
}
