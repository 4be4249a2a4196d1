// Inside gl/: works out which passes of a frame have to run.
#pragma once

#include "base/error.h"
#include "frame/frame.h"

// The slices of a pass still to run are from `first` up to `count`. An ordinary pass has one.
typedef struct Work {
    int first, count;
    int earlier; // the slices of the passes before it that draw the same texture
} Work;

// Claims the frame's textures and returns the work of each pass, or NULL.
Work *plan_frame(Frame *frame, int owner, Error *error);
