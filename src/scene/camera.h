#pragma once

#include "geometry/space.h"

typedef struct Camera {
    vec3s eye, target;
    float fov; // vertical, in radians
    float aspect;
    float near, far; // far may be INFINITY
    mat4s view_from_world, clip_from_world;
} Camera;

// Works out the matrices from the other fields.
void camera_update(Camera *camera);

// Where the eye goes if it circles its target by these angles and its distance is multiplied. It
// stops short of the ground and of looking straight down.
vec3s camera_orbit(const Camera *camera, float yaw, float pitch, float zoom);

// To and from (x, y, depth), where x and y are fractions of the picture from its lower left and
// depth is the distance in front of the eye.
vec3s camera_project(const Camera *camera, vec3s point);
vec3s camera_unproject(const Camera *camera, vec3s picture);
