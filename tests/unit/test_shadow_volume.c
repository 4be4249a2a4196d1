#include "app/compose.h"
#include "check.h"
#include "pictures.h"

#define VIEW "camera=2.4,3,3.6&target=0,0.7,0&light=-2,4,1.5&"

TEST(volume_variants_give_one_mask) {
    static const char *const scenes[] = {"object=knot&light-type=point",
        "object=fins&light-type=spot", "object=ribbon&light-type=directional",
        "scene=courtyard&light-type=point"};
    static const char *const variants[] = {
        "algorithm=z-pass",
        "algorithm=z-pass&front-cap=off&back-cap=off",
        "volumes-from=triangles",
        "extrude-in=vertex-shader",
        "extrude-in=vertex-shader&volumes-from=triangles",
        "extrude-in=vertex-shader&algorithm=z-pass&front-cap=off&back-cap=off",
        "two-sided=off",
        "two-sided=off&decrement-first=on",
        "two-sided=off&counting=saturate",
        "clip-to-view=off",
        "extrusion=finite&length=50&far-plane=finite&far=400",
        "extrusion=finite&length=50&extrude-in=vertex-shader",
        "shading=darken",
    };
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Picture *usual = picture_draw("shadow-volume", 256, STUDIO_MASK VIEW "%s", scenes[i]);
        CHECK(picture_tally(usual, false).shadowed > 300);
        for (int j = 0; j < COUNT_OF(variants); j++) {
            Picture *other = picture_draw(
                "shadow-volume", 256, STUDIO_MASK VIEW "%s&%s", scenes[i], variants[j]);
            masks_equal(usual, other);
            picture_free(other);
        }
        picture_free(usual);
    }
}

TEST(volume_light_and_camera_in_one_closed_room) {
    Picture *mask = picture_draw("shadow-volume", 128,
        STUDIO_MASK
        "object=box&light-type=point&light=0.1,1,0.2&camera=-0.3,1.2,0.4&target=1,1.5,-1");
    Tally tally = picture_tally(mask, false);
    CHECK(tally.shadowed == 0 && tally_wrong(tally) == 0);
    picture_free(mask);
}

TEST(volume_five_steps_are_five_passes) {
    Figure *figure = figure_create(slice_of("shadow-volume"), slice_of(""), &(Error){0});
    CHECK(setup_apply(&figure->setup, slice_of("preset=five-steps"), &(Error){0}));
    Composition recorded = compose(
        &(Frame){&figure->arena, 16, 9, 1}, &figure->setup, &figure->setup.values);
    if (CHECK(recorded.passes.count == 5)) {
        const Pass *const *passes = recorded.passes.items;
        CHECK(passes[0]->state.color_write && passes[0]->state.depth_write);
        for (int i = 1; i < 4; i++)
            CHECK(!passes[i]->state.color_write && !passes[i]->state.depth_write);
        CHECK(passes[2]->state.cull == GL_FRONT &&
              passes[2]->state.stencil.back.depth_fail == GL_INCR_WRAP);
        CHECK(passes[3]->state.cull == GL_BACK &&
              passes[3]->state.stencil.front.depth_fail == GL_DECR_WRAP);
        CHECK(passes[4]->state.stencil.test == GL_NOTEQUAL && passes[4]->state.blend.source);
    }
    figure_destroy(figure);
}

TEST(volume_each_light_casts_its_own_shadow) {
    Picture *both = picture_draw("shadow-volume", 256,
        "animate=off&antialias=off&scene=studio&object=sphere&lights=2&"
        "light=-4,4,0&light-2=4,4,0&camera=0,9,0.5&target=0,0,0");
    const Sample *truth = picture_truth(both);
    int blue_shadows = 0, orange_shadows = 0;
    for (int pixel = 0; pixel < both->width * both->height; pixel++) {
        vec3s at = truth[pixel].position;
        if (!truth[pixel].object || !truth[pixel].object->ground || fabsf(at.z) > 0.3f ||
            fabsf(fabsf(at.x) - 1.7f) > 0.3f)
            continue;
        const uint8_t *rgb = both->rgba + 4 * pixel;
        // Light 1 is orange and stands at -x, so only blue reaches the shadow at +x.
        CHECK(at.x > 0 ? rgb[2] > rgb[0] + 30 : rgb[0] > rgb[2] + 30);
        *(at.x > 0 ? &blue_shadows : &orange_shadows) += 1;
    }
    CHECK(blue_shadows > 50 && orange_shadows > 50);
    picture_free(both);
}
