// Where a shadow mask differs from the ray-traced truth.
#pragma once

#include "frame/frame.h"
#include "scene/scene.h"

// Replaces the frame's output, which holds a mask, with a map of its errors.
void errors_draw(Frame *frame, const Scene *scene);

// As fractions of the pixels that show a surface.
typedef struct Errors {
    float false_lit, false_shadow;
} Errors;

Errors errors_count(const uint8_t *map, int pixel_count);
