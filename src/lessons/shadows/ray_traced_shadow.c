// Ray-traced shadows: Appel, "Some Techniques for Shading Machine Renderings of Solids" (1968), and
// for lights that have a size, Cook, Porter and Carpenter, "Distributed Ray Tracing" (1984).
//
// To know whether a point can see the light, look: send a ray, and test it against the triangles.
// A tree of boxes spares it nearly all of them. There is no map and no volume to get wrong, so this
// is the truth that the other lessons are measured by. passes/ray_trace.c holds the passes, since
// every lesson's error view uses them.
#include "lessons/shadows/family.h"
#include "passes/lit.h"
#include "passes/ray_trace.h"

typedef struct Settings {
    int samples;
    float offset;
    bool show_cost;
} Settings;

static const Param params[] = {
    {"samples", INT(samples, 1, 128), "64", "Samples",
        "Rays a pixel, each to another part of the light. A light of no size needs only one.",
        .scale = SCALE_DOUBLING},
    {"ray-offset", FLOAT(offset, 0, 0.2f), "0.0002", "Ray offset",
        "How far above its surface each ray starts, in world units.", .scale = SCALE_SQUARED},
    {"show-cost", BOOL(show_cost), NULL, "Cost",
        "Colours each pixel by how many boxes its ray is tested against, from blue for a few to "
        "yellow for over a hundred."},
    {0},
};

static const Preset presets[] = {
    {"area-light", "light-size=0.7 animate=off", "A light with a size",
        "Each ray goes to another part of the light. Points that see only some of it are in the "
        "penumbra, which widens away from the caster."},
    {"cost", "show-cost=on animate=off", "What a ray costs",
        "Rays that graze a caster are the dearest: they enter box after box of the tree and hit "
        "nothing. A blocked ray stops at once."},
    {"noise", "light-size=1.4 samples=1 animate=off", "Too few rays",
        "One ray can only say yes or no, so the penumbra is a scatter of dots. Raise the samples.",
        BREAKS, "samples"},
    {"self-hit", "ray-offset=0 animate=off scene=studio light=-3,5,4 camera=1.2,1.9,3.6",
        "Rays hit their own surface",
        "Rounding puts half of the points just beneath their own triangle, which then blocks them. "
        "Raise the ray offset.",
        BREAKS, "ray-offset"},
    {0},
};

static void record(Frame *frame, const Scene *scene, const void *values) {
    const Settings *settings = values;
    bool cost = settings->show_cost && !scene->mask;
    bool multisampled = frame->output.color->samples > 0;
    Traced traced = ray_trace(frame, scene,
        (RaySettings){settings->samples, settings->offset, .smooth = multisampled, .cost = cost});
    Pass *pass = lit_pass(frame, scene,
        (Lit){
            .name = "Light the scene",
            .explain = "Each point is lit by the share of its rays that reached the light.",
            .visibility = "ray_trace/traced.glsl",
            .defines = cost ? "ANNOTATE" : NULL,
        });
    use_traced(pass, traced);
    if (cost) frame_label(frame, XY(0, 0), "Boxes tested: 0 is navy, 30 crimson, 130 yellow");
}

const Lesson ray_traced_shadow_lesson = {
    .id = "ray-traced-shadow",
    .title = "Ray-traced shadows",
    .alt = "A sunlit scene whose shadows are found by tracing a ray from each pixel to the light.",
    .family = &shadow_family,
    .light_types = "directional point spot",
    .common = "spot-angle light-size",
    .params = params,
    .featured = "light-size samples show-cost animate",
    .presets = presets,
    .record = record,
};
