#include "passes/errors.h"

#include "passes/ray_trace.h"

enum { NO_SURFACE, RIGHTLY_LIT, RIGHTLY_DARK, FALSELY_LIT, FALSELY_DARK, OUTCOMES };

// The two errors take Okabe and Ito's vermilion and blue, which colour-blind eyes tell apart.
// web/tools/error.ts has them in its legend.
static const uint32_t COLORS[OUTCOMES] = {0x181C24, 0xF0EEEA, 0xA9AAAD, 0xD55E00, 0x0072B2};

void errors_draw(Frame *frame, const Scene *scene) {
    Texture *mask = frame->output.color;
    Traced truth = ray_trace(frame, scene, TRUE_RAYS);
    frame->output.color = frame_texture(frame, (Texture){"Errors", GL_RGBA8});
    Pass *pass = frame_screen_pass(
        frame, (Pass){
                   .name = "Compare with the truth",
                   .explain = "Each pixel's verdict is set against the rays': orange is falsely "
                              "lit, and blue falsely shadowed.",
                   .target = frame->output,
                   .program = {.fragment = "ray_trace/errors.frag"},
               });
    vec3s colors[OUTCOMES];
    for (int i = 0; i < OUTCOMES; i++) colors[i] = color_channels(COLORS[i]);
    UNIFORM_ARRAY(pass, "outcomes", colors, OUTCOMES);
    SAMPLER(pass, "mask", mask, SAMPLE_NEAREST);
    use_traced(pass, truth);
}

Errors errors_count(const uint8_t *map, int pixel_count) {
    int with_red[256] = {0}; // no two outcomes have the same
    for (int pixel = 0; pixel < pixel_count; pixel++) with_red[map[4 * pixel]]++;
    float covered = fmaxf((float)(pixel_count - with_red[COLORS[NO_SURFACE] >> 16]), 1);
    return (Errors){(float)with_red[COLORS[FALSELY_LIT] >> 16] / covered,
        (float)with_red[COLORS[FALSELY_DARK] >> 16] / covered};
}
