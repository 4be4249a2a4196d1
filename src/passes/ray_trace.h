// Shadow rays, traced in a shader: the truth that the other techniques are measured by.
#pragma once

#include "frame/frame.h"
#include "scene/scene.h"

typedef struct RaySettings {
    int samples;  // rays a pixel, if the light has a size
    float offset; // how far above its surface a ray starts
    bool smooth;  // spread the rays over the pixel too
    bool cost;    // find how much work each ray takes, rather than whether it is blocked
} RaySettings;

#define TRUE_RAYS ((RaySettings){.samples = 64, .offset = 0.0002f})

typedef struct Traced {
    Texture *points; // what each pixel sees, as ray_trace/points.glsl packs it
    Texture *tally;  // red over green is the share of the pixel's rays that reached the light
} Traced;

// Records the passes, for the scene's first light.
Traced ray_trace(Frame *frame, const Scene *scene, RaySettings settings);

// The uniforms of ray_trace/traced.glsl.
void use_traced(Pass *pass, Traced traced);
