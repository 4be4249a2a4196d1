// What every shadow lesson has: the same scenes, a baseline with no shadows, and the mask view.
#include "lessons/shadows/family.h"

#include "passes/lit.h"
#include "scene/courtyard.h"
#include "scene/studio.h"

static void record(Frame *frame, const Scene *scene, const Lesson *lesson, const void *settings) {
    if (scene->shadows) lesson->record(frame, scene, settings);
    else lit_unshadowed(frame, scene);
}

const Family shadow_family = {
    .places = (const Place *const[]){&courtyard, &studio, NULL},
    .common = "scene object triangles camera target fov light light-type spot-angle time animate "
              "antialias view shadows step",
    .views = "final shadow-mask",
    .record = record,
};
