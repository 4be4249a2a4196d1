#include "check.h"
#include "pictures.h"

// The observer stands still and watches the shadows while the frozen camera shifts or turns.
static int pixels_that_move(const char *stabilise, const char *camera) {
    const char *format = STUDIO_MASK
        "freeze=on&observer=2,5,3&target=0,0,0&light=-4,4,1&cascades=2&distance=40&map-size=256&"
        "split-blend=0&stabilise=%s&camera=%s";
    Picture *before = picture_draw("cascaded-shadow", 256, format, stabilise, "0,3,9");
    Picture *after = picture_draw("cascaded-shadow", 256, format, stabilise, camera);
    int moved = picture_difference(before, after, 12);
    picture_free(before);
    picture_free(after);
    return moved;
}

TEST(cascades_stabilised_edges_stay_put) {
    // A texel is about 0.15 wide. The last move is many texels, and turns the camera too.
    static const char *const cameras[] = {"0.03,3,9.04", "0,3.05,9", "1.5,3,8.8"};
    for (int i = 0; i < COUNT_OF(cameras); i++) {
        int steady = pixels_that_move("on", cameras[i]),
            loose = pixels_that_move("off", cameras[i]);
        CHECK_THAT(steady <= 2 && loose > 200, "%s: %d pixels move, and %d unstabilised",
            cameras[i], steady, loose);
    }
}

TEST(cascades_each_one_added_lowers_the_error) {
    int before = 1 << 30;
    for (int count = 1; count <= 4; count++) {
        Picture *mask = picture_draw("cascaded-shadow", 320, MASK "cascades=%d", count);
        Tally tally = picture_tally(mask, false);
        CHECK_THAT(
            tally_wrong(tally) <= before, "%d cascades: %d wrong", count, tally_wrong(tally));
        if (count == 4) CHECK(1000 * tally_wrong(tally) <= tally.pixels && tally.shadowed > 5000);
        before = tally_wrong(tally);
        picture_free(mask);
    }
}
