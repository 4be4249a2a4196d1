#include "check.h"
#include "pictures.h"

#define VIEW "camera=2.4,3,3.6&target=0,0.7,0&light=-2,4,1.5&"

// Edges included: that is where a small map errs.
static int wrong_anywhere(Picture *mask) {
    int wrong = 0;
    for (int pixel = 0; pixel < mask->width * mask->height; pixel++) {
        Verdict truth = picture_truth(mask)[pixel].verdict;
        wrong += truth != UNSURE && truth != picture_verdict(mask, pixel);
    }
    picture_free(mask);
    return wrong;
}

TEST(map_error_falls_as_size_grows) {
    int before = 1 << 30;
    for (int size = 16; size <= 1024; size *= 4) {
        int wrong = wrong_anywhere(
            picture_draw("shadow-map", 320, STUDIO_MASK VIEW "map-size=%d", size));
        CHECK_THAT(wrong < before / 2, "%d wrong at size %d, and %d before", wrong, size, before);
        before = wrong;
    }
}

TEST(map_lookups_give_one_mask) {
    static const char *const scenes[] = {"object=knot", "object=lattice&light-type=spot",
        "object=ribbon&filter=hard", "scene=courtyard", "light-type=spot&light=0.15,1.1,0.05"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Picture *forward = picture_draw("shadow-map", 320, STUDIO_MASK VIEW "%s", scenes[i]);
        Picture *afterwards = picture_draw(
            "shadow-map", 320, STUDIO_MASK VIEW "%s&lookup=camera-depth", scenes[i]);
        masks_equal(forward, afterwards);
        picture_free(forward);
        picture_free(afterwards);
    }
}

TEST(map_outside_is_lit) {
    // From straight above, the frustum's footprint is the square |x|, |z| < 0.5.
    Picture *mask = picture_draw("shadow-map", 320,
        STUDIO_MASK
        "object=sphere&camera=0,1.2,4&target=0,0,0&light=0,6,0&frustum=manual&frustum-width=1");
    int outside = 0, inside = 0;
    for (int pixel = 0; pixel < mask->width * mask->height; pixel++) {
        const Sample *truth = picture_truth(mask) + pixel;
        if (truth->verdict != DARK || !truth->object->ground) continue;
        float out = fmaxf(fabsf(truth->position.x), fabsf(truth->position.z));
        if (out > 0.52f) outside += CHECK(picture_verdict(mask, pixel) == LIT);
        if (out < 0.48f) inside += CHECK(picture_verdict(mask, pixel) == DARK);
    }
    CHECK(outside > 500 && inside > 200);
    picture_free(mask);
}

// At this zoom a pixel is about a millimetre, so a gap of a texel or two would be plain.
TEST(map_defaults_leave_no_gap_at_a_contact) {
    for (int spot = 0; spot < 2; spot++) {
        Picture *mask = picture_draw("shadow-map", 320,
            STUDIO_MASK
            "object=box&light=-4,4,0.5&camera=1.4,0.4,0.2&target=0.65,0,0&fov=20&light-type=%s",
            spot ? "spot" : "directional");
        Tally tally = picture_tally(mask, false);
        CHECK(tally.shadowed > 40000 && tally.falsely_lit == 0);
        picture_free(mask);
    }
}

TEST(map_defaults_show_no_acne_even_with_the_ground_in_the_map) {
    Picture *mask = picture_draw("shadow-map", 320, STUDIO_MASK VIEW "object=box&ground-casts=on");
    int grey = 0;
    for (int pixel = 0; pixel < mask->width * mask->height; pixel++) {
        grey += picture_is_interior(mask, pixel) && picture_truth(mask)[pixel].verdict == LIT &&
                mask->rgba[4 * pixel] < 250;
    }
    CHECK_THAT(grey < 10, "%d lit pixels are not white", grey);
    picture_free(mask);
}
