// Turns buffers into pictures.
#pragma once

#include "frame/frame.h"

// Both draw on the frame's output, and label what they draw. Depth is shown linearly, with the
// nearest brightest; a cube is unfolded; an array's layers stand side by side.
void show_whole(Frame *frame, Texture *texture);
void show_inset(Frame *frame, Texture *texture);

// The stencil values of the frame's output, in the red channel of a texture.
Texture *stencil_values(Frame *frame);

// Tints the frame's output by its stencil values, and prints them.
void show_stencil(Frame *frame);
