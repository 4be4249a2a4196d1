// Inside gl/: the fixed-function state.
#pragma once

#include "frame/frame.h"

void pipeline_apply(const State *state);
void pipeline_scissor(Rect rect);
void pipeline_clear(GLbitfield buffers, vec4s color);
