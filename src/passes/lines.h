// Lines of any width, drawn as quads: WebGL's own are one pixel wide.
#pragma once

#include "frame/frame.h"
#include "scene/scene.h"

// Starts a pass of lines over the frame's output. What the scene hides of them shows faintly.
Pass *lines_pass(Frame *frame, const Camera *camera, const char *name, const char *explain);

// `ends` holds two points a line. The colour is 0xRRGGBB.
void lines_draw(
    Pass *pass, const vec3s *ends, int end_count, mat4s world_from_model, uint32_t color);
