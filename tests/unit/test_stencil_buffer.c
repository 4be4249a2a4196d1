// The GPU's stencil buffer against a model written from the OpenGL ES 3.0 specification, §4.1.4.
#include "check.h"
#include "pictures.h"

static const char *const FUNCTIONS[] = {
    "never", "less", "less-equal", "equal", "not-equal", "greater-equal", "greater", "always"};
static const char *const OPERATIONS[] = {"keep", "zero", "replace", "increment", "decrement",
    "increment-wrap", "decrement-wrap", "invert"};

static bool passes(int function, int reference, int stored) {
    bool results[] = {false, (reference < stored), (reference <= stored), reference == stored,
        reference != stored, (reference >= stored), (reference > stored), true};
    return results[function];
}

static int operate(int operation, int reference, int stored) {
    int results[] = {stored, 0, reference, glm_imin(stored + 1, 255), glm_imax(stored - 1, 0),
        (stored + 1) & 255, (stored - 1) & 255, ~stored & 255};
    return results[operation];
}

#define VALUES \
    "animate=off&antialias=off&view=stencil&object=box&camera=0.3,5,2.4&target=0,0,0&fov=45"

TEST(stencil_functions_and_operations_match_a_model) {
    enum { WIDTH = 128 };
    // Where the sheet lies, and whether it is hidden there, come from the oracle.
    Picture *scene = picture_draw("stencil-buffer", WIDTH, VALUES);
    const Sample *truth = picture_truth(scene);
    vec3s eye = scene->scene->camera.eye;
    int outcomes_seen[3][8] = {0};
    for (int trial = 0; trial < 8 * 8 * 3; trial++) {
        int function = trial % 8, operations[3];
        for (int i = 0; i < 3; i++) operations[i] = (trial / 8 + 3 * i) % 8;
        int background = trial < 64    ? 0
                         : trial < 128 ? 255
                                       : random_below(256),
            reference = background ^ random_below(8);
        int read_mask = trial < 128 ? 255 : random_below(256),
            write_mask = trial < 128 ? 255 : random_below(256);
        Picture *before = picture_draw(
            "stencil-buffer", WIDTH, VALUES "&background=%d", background);
        Picture *after = picture_draw("stencil-buffer", WIDTH,
            VALUES "&background=%d&function=%s&reference=%d&read-mask=%d&write-mask=%d&stencil-"
                   "fail=%s&depth-fail=%s&both-pass=%s",
            background, FUNCTIONS[function], reference, read_mask, write_mask,
            OPERATIONS[operations[0]], OPERATIONS[operations[1]], OPERATIONS[operations[2]]);
        int wrong = 0, values_seen = 0;
        for (int pixel = 0; pixel < scene->width * scene->height; pixel++) {
            if (!truth[pixel].object || !picture_is_interior(scene, pixel)) continue;
            vec3s at = truth[pixel].position;
            vec3s on_sheet = glms_vec3_lerp(eye, at, eye.y / (eye.y - at.y));
            if (hypotf(on_sheet.x, on_sheet.z) > 3.3f || (at.y > 0.001f && at.y < 0.1f)) continue;
            int stored = before->rgba[4 * pixel];
            int outcome = !passes(function, reference & read_mask, stored & read_mask) ? 0
                          : truth[pixel].object->ground                                ? 2
                                                                                       : 1;
            int expected = (operate(operations[outcome], reference, stored) & write_mask) |
                           (stored & ~write_mask);
            wrong += after->rgba[4 * pixel] != expected;
            outcomes_seen[outcome][operations[outcome]]++;
            values_seen |= 1 << ((stored ^ background) & 7);
        }
        CHECK_THAT(wrong == 0 && values_seen == 0xFF, "%s: %d pixels wrong", after->title, wrong);
        picture_free(before);
        picture_free(after);
    }
    for (int i = 0; i < 3 * 8; i++) CHECK(outcomes_seen[i / 8][i % 8] > 100);
    picture_free(scene);
}

TEST(stencil_overdraw_counts_every_surface_on_the_ray) {
    Picture *counts = picture_draw("stencil-buffer", 128, "preset=overdraw&" VALUES);
    int checked = 0;
    for (int pixel = 0; pixel < counts->width * counts->height; pixel++) {
        const Object *object = picture_truth(counts)[pixel].object;
        // The box's near side, its far side, and the ground.
        if (object && picture_is_interior(counts, pixel))
            checked += CHECK(counts->rgba[4 * pixel] == (object->ground ? 1 : 3));
    }
    CHECK(checked > 5000);
    picture_free(counts);
}
