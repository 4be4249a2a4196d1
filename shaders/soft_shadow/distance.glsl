// A perspective map's depth is not linear, and these filters need real distances.
uniform vec3 map_planes; // near, far, and 1 if the view is in perspective

float distance_of(float depth) {
    float near = map_planes.x, far = map_planes.y;
    return map_planes.z > 0.0 ? near * far / mix(far, near, depth) : mix(near, far, depth);
}
