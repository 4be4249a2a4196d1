#include "check.h"
#include "pictures.h"

// A box's shadow from above. Its side edges start at the box's foot and run away along +x.
#define BOX \
    STUDIO_MASK "object=box&light=-6,4,0&camera=2.2,7,0.01&target=2.2,0,0&fov=24&light-size=0.6&"

// The mean difference from the oracle's share of the light, over the ground's shadow and penumbra.
static float mean_error(Picture *mask, Picture *reference) {
    float sum = 0, count = 0;
    for (int pixel = 0; pixel < mask->width * mask->height; pixel++) {
        const Sample *truth = picture_truth(reference) + pixel;
        float shown = (float)mask->rgba[4 * pixel] / 255;
        if (!truth->object->ground || (truth->visible == shown && (shown == 0 || shown == 1)))
            continue;
        sum += fabsf(shown - truth->visible);
        count++;
    }
    return sum / count;
}

// The width of the grey band across the shadow's two sides, at a distance from the origin.
static float penumbra_at(Picture *mask, Picture *reference, float x, bool truly) {
    float area = 0, pixel_width = 2 * 7 * tanf(glm_rad(12)) / (float)mask->height;
    for (int pixel = 0; pixel < mask->width * mask->height; pixel++) {
        const Sample *truth = picture_truth(reference) + pixel;
        float share = truly ? truth->visible : (float)mask->rgba[4 * pixel] / 255;
        if (truth->object->ground && fabsf(truth->position.x - x) < 0.1f && share > 0.1f &&
            share < 0.9f)
            area += pixel_width * pixel_width;
    }
    return area / 0.2f / 2;
}

TEST(soft_pcss_widens_with_distance_and_tracks_the_area_light) {
    for (int spot = 0; spot < 2; spot++) {
        const char *type = spot ? "spot&light=-9,8,0" : "directional";
        Picture *pcss = picture_draw("soft-shadow", 320, BOX "samples=64&light-type=%s", type);
        float near = penumbra_at(pcss, pcss, 1, false), far = penumbra_at(pcss, pcss, 2.7f, false);
        float truly_far = penumbra_at(pcss, pcss, 2.7f, true);
        // PCSS takes all blockers to lie at their mean depth. The box's side spans a range of them,
        // so the width is right only to within a factor.
        CHECK_THAT(far > 1.5f * near && far > 0.6f * truly_far && far < 1.6f * truly_far,
            "%s: %g near, %g far, truly %g", type, near, far, truly_far);
        Picture *hard = picture_draw("soft-shadow", 320, BOX "filter=hard&light-type=%s", type);
        CHECK_THAT(mean_error(pcss, pcss) < 0.6f * mean_error(hard, pcss), "%g against %g",
            mean_error(pcss, pcss), mean_error(hard, pcss));
        picture_free(pcss);
        picture_free(hard);
    }
}

TEST(soft_every_filter_keeps_the_light_lit_and_the_umbra_dark) {
    static const char *const filters[] = {
        "hard", "tent", "grid", "disc", "pcss", "vsm", "esm", "evsm2", "evsm", "msm"};
    for (int spot = 0; spot < 2; spot++) {
        Picture *reference = picture_draw(
            "soft-shadow", 256, BOX "light-type=%s", spot ? "spot" : "directional");
        for (int i = 0; i < COUNT_OF(filters); i++) {
            Picture *mask = picture_draw("soft-shadow", 256, BOX "filter=%s&light-type=%s",
                filters[i], spot ? "spot" : "directional");
            int wrong = 0, grey = 0;
            for (int pixel = 0; pixel < mask->width * mask->height; pixel++) {
                const Sample *truth = picture_truth(reference) + pixel;
                vec3s at = truth->position;
                int shown = mask->rgba[4 * pixel];
                if (!truth->object->ground) continue;
                // The spot's shadow widens from the box's near face, and its penumbra adds under
                // 0.35.
                if (fabsf(at.z) > 0.65f * (at.x + 6) / 5.35f + 0.35f) wrong += shown < 250;
                if (at.x > 1.3f && at.x < 3 && fabsf(at.z) < 0.4f) wrong += shown > 5;
                grey += shown > 25 && shown < 230;
            }
            CHECK_THAT(wrong == 0 && (i < 2 || grey > 200), "%s: %d wrong, %d grey", mask->title,
                wrong, grey);
            picture_free(mask);
        }
        picture_free(reference);
    }
}

// How much light there is on the ground where the oracle finds this share of it, off by so much.
static int strays(const char *query, float truly, int by) {
    Picture *mask = picture_draw("soft-shadow", 256, MASK "%s", query);
    int count = 0;
    for (int pixel = 0; pixel < mask->width * mask->height; pixel++) {
        const Sample *truth = picture_truth(mask) + pixel;
        count += truth->object && truth->object->ground && truth->visible == truly &&
                 fabsf((float)mask->rgba[4 * pixel] - 255 * truly) > (float)by;
    }
    picture_free(mask);
    return count;
}

TEST(soft_bleeding_and_acne_show_and_are_cured) {
    int bleeding = strays("preset=light-bleeding", 0, 40),
        acne = strays("preset=wide-acne&scene=studio&triangles=500", 1, 20);
    CHECK_THAT(
        bleeding > 60 &&
            3 * strays("preset=light-bleeding&filter=evsm&bleed-reduction=0.2", 0, 40) < bleeding,
        "%d bleed", bleeding);
    CHECK_THAT(
        acne > 1000 &&
            20 * strays("preset=wide-acne&scene=studio&triangles=500&receiver-plane=on", 1, 20) <
                acne,
        "%d with acne", acne);
}
