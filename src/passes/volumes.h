// The shadow volumes of a scene's casters, ready to draw.
#pragma once

#include "frame/frame.h"
#include "scene/scene.h"

typedef struct VolumeSettings {
    enum { FROM_SILHOUETTE, FROM_TRIANGLES } source;
    enum { EDGES_SIGNED, EDGES_NAIVE } edges;
    enum { EXTRUDE_IN_C, EXTRUDE_IN_SHADER } extrude_in;
    enum { LENGTH_INFINITE, LENGTH_FINITE } extrusion;
    float length;
    bool front_cap, back_cap, clip_to_view;
} VolumeSettings;

extern const Param volume_params[];

typedef struct Volumes Volumes;

const Volumes *volumes_build(
    Frame *frame, const Scene *scene, const Light *light, const VolumeSettings *settings);

// Draws them on the frame's output, with the state that `pass` gives.
Pass *volumes_pass(Frame *frame, const Volumes *volumes, Pass pass);

void volumes_show(Frame *frame, const Volumes *volumes);
void volumes_show_silhouette(Frame *frame, const Volumes *volumes);
