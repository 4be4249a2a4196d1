#include "check.h"
#include "pictures.h"

// From inside the knot's box, and from under the armillary, casters lie every way.
TEST(point_is_right_in_all_six_directions) {
    int shadowed[6] = {0}, wrong[6] = {0};
    static const char *const views[] = {"camera=2.5,3,3", "camera=-2.5,0.3,-3",
        "camera=0.3,0.1,2.2&target=0,1.5,0", "camera=-3,2,2"};
    for (int trial = 0; trial < 2 * COUNT_OF(views); trial++) {
        Picture *mask = picture_draw("point-shadow", 400,
            STUDIO_MASK "light=0.1,%s&target=0,0.8,0&%s", trial % 2 ? "0.75,0.1" : "0.12,0.3",
            views[trial / 2]);
        for (int pixel = 0; pixel < mask->width * mask->height; pixel++) {
            const Sample *truth = picture_truth(mask) + pixel;
            if (!truth->object || !picture_is_interior(mask, pixel)) continue;
            vec3s way = glms_vec3_sub(truth->position, mask->scene->lights[0].position);
            int axis = 0;
            for (int i = 1; i < 3; i++) axis = fabsf(way.raw[i]) > fabsf(way.raw[axis]) ? i : axis;
            int face = 2 * axis + (way.raw[axis] < 0);
            // Only what faces the light tests the map.
            shadowed[face] += truth->verdict == DARK && glms_vec3_dot(way, truth->normal) < 0;
            wrong[face] += truth->verdict != picture_verdict(mask, pixel);
        }
        picture_free(mask);
    }
    for (int face = 0; face < 6; face++) {
        CHECK_THAT(shadowed[face] > 200 && 50 * wrong[face] < shadowed[face],
            "face %d: %d wrong of %d", face, wrong[face], shadowed[face]);
    }
}

TEST(point_cached_equals_uncached_and_draws_less) {
    Figure *figure = figure_create(slice_of("point-shadow"), slice_of(""), &(Error){0});
    static const char *const moves[] = {
        "lights=2&map-size=256", "time=1", "time=2.5", "light=1,2,2", "time=4", "camera=3,3,6"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        CHECK(setup_apply(&figure->setup, slice_of(moves[i]), &(Error){0}));
        Picture *cached = picture_of(figure, 192, moves[i]);
        Figure *other = figure_clone(figure);
        CHECK(setup_apply(&other->setup, slice_of("cache=off"), &(Error){0}));
        Picture *uncached = picture_of(other, 192, "cache=off");
        CHECK(picture_difference(cached, uncached, 0) == 0 && uncached->result.reused_passes == 0);
        if (moves[i][0] == 't')
            CHECK(cached->result.reused_passes >= 8 &&
                  cached->result.triangles < uncached->result.triangles);
        picture_free(cached);
        picture_free(uncached);
        figure_destroy(other);
    }
    figure_destroy(figure);
}

TEST(point_skips_faces_with_no_caster) {
    Figure *figure = figure_create(slice_of("point-shadow"), slice_of(""), &(Error){0});
    CHECK(setup_apply(&figure->setup, slice_of(STUDIO_MASK "light=0,7,0"), &(Error){0}));
    picture_free(picture_of(figure, 64, "from above"));
    CHECK(figure->pass_count == 2);
    figure_destroy(figure);
}
