// A Gaussian blur, as one pass across and one down.
#pragma once

#include "frame/frame.h"

// `program.library` is a GLSL file that says what a texel is and how to read one; see
// common/blur.frag. The first pass reads `source` through it with FIRST_PASS defined. `result`
// describes the texture that is returned, and `radius` is in its texels. `first` receives the first
// pass, for uniforms.
Texture *blur(
    Frame *frame, Texture *source, Texture result, float radius, Program program, Pass **first);
