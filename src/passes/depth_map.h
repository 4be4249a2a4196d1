// What the depth-map lessons share: drawing depth from a light, and the bias against acne.
#pragma once

#include "frame/frame.h"
#include "passes/light_view.h"

typedef struct DepthSettings {
    int map_size;
    float bias, slope_bias, normal_offset;
} DepthSettings;

extern const Param depth_params[];

// The uniforms of common/bias.glsl.
void use_bias(Pass *pass, const DepthSettings *settings, bool ground_in_map);

// The uniforms of common/light_space.glsl.
void use_light_view(Pass *pass, const LightView *view, int map_size);

// A kept depth texture for this view.
Texture *depth_texture(Frame *frame, const LightView *view, Texture texture);

// Outlines the view on the frame's output.
void show_light_view(Frame *frame, const Scene *scene, const LightView *view);

typedef enum { CASTERS_ALL, CASTERS_STILL, CASTERS_MOVING, CASTERS_AND_GROUND } Casters;

// Clears `pass.target` and draws the depth of those casters that the view can see. The rest of
// `pass` may be left out.
Pass *depth_pass(Frame *frame, const Scene *scene, const Light *light, const LightView *view,
    Casters casters, Pass pass);
