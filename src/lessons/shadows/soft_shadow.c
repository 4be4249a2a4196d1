// Soft shadows from one depth map.
//
// A real light has a size, and a point that sees only part of it is in the penumbra. A depth map
// knows only the light's centre, so every filter here estimates the rest. One family compares many
// depths and averages the answers (shaders/soft_shadow/sampled.glsl). The other stores moments of
// depth, which unlike depth can be blurred beforehand, and bounds the answer from them
// (shaders/soft_shadow/moments.glsl).
#include "base/writer.h"
#include "lessons/shadows/family.h"
#include "passes/blur.h"
#include "passes/depth_cube.h"
#include "passes/lit.h"
#include "passes/show.h"

typedef enum { HARD, TENT, GRID, DISC, PCSS, VSM, ESM, EVSM2, EVSM, MSM } Filter;
static const char FILTER_DEFINES[] = "HARD TENT GRID DISC PCSS VSM ESM EVSM2 EVSM MSM";

typedef struct Settings {
    Filter filter;
    int samples;
    float exponent, bleed_reduction;
    DepthSettings depth;
    bool receiver_plane, show_map;
} Settings;

static const Param params[] = {
    {"filter", CHOICE(filter, "hard tent grid disc pcss vsm esm evsm2 evsm msm"), "pcss", "Filter",
        "One comparison; PCF over a tent, a grid or a disc; PCSS; or variance, exponential, two- "
        "and four-channel exponential variance, and moment maps."},
    {"samples", INT(samples, 4, 64), "24", "Samples",
        "Taps a pixel. A grid takes the nearest square number, and PCSS as many again to find the "
        "blockers.",
        "filter=grid|disc|pcss"},
    {"receiver-plane", BOOL(receiver_plane), "true", "Receiver plane",
        "Compares each tap with the depth that the surface has there, rather than at the centre.",
        "filter=grid|disc|pcss"},
    {"bleed-reduction", FLOAT(bleed_reduction, 0, 0.9f), "0.2", "Bleed reduction",
        "Takes this much off the dark end of the estimate, where the leaked light is.",
        "filter=vsm|evsm2|evsm|msm"},
    {"exponent", FLOAT(exponent, 2, 80), "80", "Exponent",
        "How steeply depth is warped. Past 80, a float would overflow.", "filter=esm|evsm2|evsm"},
    GROUP(depth, depth_params),
    {"show-map", BOOL(show_map), NULL, "Light's view",
        "Shows the depth map, or the blurred moments, in a corner."},
    {0},
};

#define CLOSE_UP " scene=studio animate=off light=-4,4,3 camera=3.6,3.4,3.2 target=0.9,0.3,-0.6"

static const Preset presets[] = {
    {"contact", "object=lattice light-size=0.4 samples=48" CLOSE_UP, "Sharp at the contact",
        "PCSS first finds how far away the blockers are, and then filters that widely. Shadows are "
        "sharp where things touch, and soften with distance."},
    {"moments", "filter=msm show-map=on", "Moment shadow map",
        "Four powers of depth are blurred once, and then each pixel needs a single lookup, however "
        "wide the penumbra."},
    {"banding", "filter=grid samples=9 light-size=2.4 object=sphere" CLOSE_UP, "Banding",
        "Nine taps in a fixed grid give nine copies of a hard shadow, and so ten shades. Raise the "
        "samples, or use the disc.",
        BREAKS, "samples filter"},
    {"noise", "filter=disc samples=4 light-size=2.4 object=sphere" CLOSE_UP, "Noise",
        "Turning the taps at each pixel trades the bands for grain, and with four of them it is "
        "coarse. Raise the samples.",
        BREAKS, "samples"},
    {"light-bleeding",
        "filter=vsm bleed-reduction=0 light-size=0.5 scene=toys animate=off time=3.3 "
        "light=-5.4,4.6,2.6 camera=6.8,2.3,-0.9 target=3.8,0.2,-1.9",
        "Light bleeding",
        "Where one caster's edge lies over another, the variance is high, and its outline glows "
        "inside the shadow. Raise the bleed reduction, or use evsm.",
        BREAKS, "bleed-reduction filter"},
    {"wide-acne", "filter=disc receiver-plane=off light-size=1.6", "Wide-kernel acne",
        "The farther a tap strays, the more the surface's own depth differs, until it shades "
        "itself. Compare against the receiver's plane.",
        BREAKS, "receiver-plane"},
    {0},
};

// The fixed filters give the penumbra that a caster would from this far above its receiver.
static const float USUAL_GAP = 1;

// That penumbra's radius, as a share of the map's width.
static float usual_radius(const Light *light, const LightView *view) {
    float distance = fmaxf(glms_vec3_norm(light->position), 2 * USUAL_GAP);
    float width = light_view_texel(view, 1) * (view->perspective ? distance : 1);
    return light->size / 2 * USUAL_GAP / distance / width;
}

// A wide blur needs no fine map, so the moments' size falls to keep the taps few.
static Texture *blur_moments(Frame *frame, Texture *map, float radius, const char *defines,
    const Settings *settings, const LightView *view) {
    enum { LARGEST = 1024, WIDEST_BLUR = 8 };
    int size = glm_imin(map->width, LARGEST);
    while (size > 16 && radius * (float)size > WIDEST_BLUR) size /= 2;
    Pass *first = NULL;
    Texture moments = {"Moments", GL_RGBA32UI, size, size, .keep = true};
    Program program = {.library = "soft_shadow/make_moments.glsl", .defines = defines};
    Texture *blurred = blur(
        frame, map, moments, fminf(1.2f * radius * (float)size, 2 * WIDEST_BLUR), program, &first);
    first->explain = "Each depth is turned into its moments, and these are averaged along the row.";
    UNIFORM(first, "map_planes", XYZ(view->extent.min.z, view->extent.max.z, view->perspective));
    UNIFORM(first, "exponent", settings->exponent);
    return blurred;
}

static void record(Frame *frame, const Scene *scene, const void *values) {
    const Settings *settings = values;
    const Light *light = &scene->lights[0];
    // The penumbra reaches beyond the casters; and moments need the receivers in the map.
    LightView view = light_view_fit(scene, light, 0.4f * light->size);
    view = light_view_deepen(&view);
    Texture *map = depth_texture(
        frame, &view, (Texture){"Depth map", .width = settings->depth.map_size});
    depth_pass(frame, scene, light, &view, CASTERS_AND_GROUND,
        (Pass){
            .name = "Depth from the light",
            .explain = "An ordinary depth map is drawn, from the centre of the light.",
            .target = {.depth = map},
        });

    DepthCube cube = depth_cube_beyond(frame, scene, &view, map->width);

    Slice filter = names_at(FILTER_DEFINES, (int)settings->filter);
    const char *defines = arena_format(
        frame->arena, "%.*s %s", SLICE_ARGUMENTS(filter), cube.texture ? "SURROUNDED" : "");
    float radius = usual_radius(light, &view);
    Texture *moments = settings->filter >= VSM
                           ? blur_moments(frame, map, radius, defines, settings, &view)
                           : NULL;

    Pass *pass = lit_pass(frame, scene,
        (Lit){
            .name = "Light the scene",
            .explain = moments ? "From the blurred moments, each point estimates what share of the "
                                 "depths round it are nearer than its own."
                               : "Each point is compared with the depths round it in the map, and "
                                 "lit by the share that it passes.",
            .visibility = moments ? "soft_shadow/from_moments.glsl" : "soft_shadow/sampled.glsl",
            .defines = defines,
        });
    use_light_view(pass, &view, moments ? moments->width : map->width);
    if (cube.texture) use_depth_cube(pass, &cube, false);
    use_bias(pass, &settings->depth, true);
    UNIFORM(pass, "map_planes", XYZ(view.extent.min.z, view.extent.max.z, view.perspective));
    UNIFORM(pass, "usual_radius", fminf(radius, 0.25f));
    if (moments) {
        SAMPLER(pass, "moments", moments, SAMPLE_NEAREST);
        UNIFORM(pass, "exponent", settings->exponent);
        UNIFORM(pass, "bleed_reduction", settings->bleed_reduction);
    } else {
        SAMPLER(pass, "depth_map", map,
            settings->filter == HARD ? SAMPLE_COMPARE_NEAREST : SAMPLE_COMPARE_LINEAR);
        SAMPLER(pass, "depths", map, SAMPLE_NEAREST);
        UNIFORM(pass, "samples", settings->samples);
        UNIFORM(pass, "receiver_plane", (int)settings->receiver_plane);
    }
    if (settings->show_map && !scene->mask) show_inset(frame, moments ? moments : map);
}

const Lesson soft_shadow_lesson = {
    .id = "soft-shadow",
    .title = "Soft shadows",
    .alt = "A sunlit courtyard whose shadows are sharp where things touch the floor, and soften "
           "farther away.",
    .family = &shadow_family,
    .light_types = "directional spot",
    .common = "spot-angle light-size",
    .params = params,
    .defaults = "light-size=0.45",
    .featured = "filter light-size samples animate",
    .presets = presets,
    .plot = "bias",
    .record = record,
};
