#include "pictures.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/compose.h"
#include "check.h"

Picture *picture_of(Figure *figure, int width, const char *title) {
    Picture *picture = calloc(1, sizeof(Picture));
    picture->title = arena_format(&picture->arena, "%s?%s", figure->setup.lessons[0]->id, title);
    picture->width = width;
    picture->height = width * 9 / 16;
    picture->rgba = ARENA_ARRAY(&picture->arena, uint8_t, 4 * width * picture->height);
    figure_resize(figure, width, picture->height, 1);
    bool finished = figure_finish(figure);
    picture->result = figure->result;
    CHECK_THAT(finished && figure_read(figure, picture->rgba), "%s: %s", picture->title,
        figure->result.error.message);
    GLenum error = glGetError();
    CHECK_THAT(error == GL_NO_ERROR, "%s: GL error 0x%x", picture->title, error);
    picture->scene = compose_scene(&(Frame){&picture->arena, width, picture->height, 1},
        &figure->setup, &figure->setup.values, 0);
    return picture;
}

Picture *picture_draw(const char *lesson, int width, const char *format, ...) {
    char query[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(query, sizeof query, format, arguments);
    va_end(arguments);
    Error error;
    Slice second = slice_of(lesson), first = slice_cut(&second, '/');
    Figure *figure = figure_create(first, second, &error);
    if (!CHECK_THAT(figure, "%s", error.message)) abort();
    CHECK_THAT(
        setup_apply(&figure->setup, slice_of(query), &error), "%s: %s", query, error.message);
    Picture *picture = picture_of(figure, width, query);
    figure_destroy(figure);
    return picture;
}

void picture_free(Picture *picture) {
    arena_free(&picture->arena);
    free(picture);
}

const Sample *picture_truth(Picture *picture) {
    if (!picture->truth)
        picture->truth = oracle_render(
            &picture->arena, picture->scene, picture->width, picture->height);
    return picture->truth;
}

bool picture_is_interior(Picture *picture, int pixel) {
    const Sample *here = picture_truth(picture) + pixel;
    int x = pixel % picture->width, y = pixel / picture->width;
    if (here->verdict == UNSURE || x == 0 || y == 0 || x == picture->width - 1 ||
        y == picture->height - 1)
        return false;
    for (int i = 0; i < 9; i++) {
        const Sample *near = here + (i / 3 - 1) * picture->width + i % 3 - 1;
        if (near->verdict != here->verdict || near->object != here->object) return false;
    }
    return true;
}

Verdict picture_verdict(const Picture *mask, int pixel) {
    const uint8_t *rgb = mask->rgba + 4 * pixel;
    return rgb[0] == 0 && rgb[2] == 255 ? SKY : rgb[0] >= 128 ? LIT : DARK;
}

Tally picture_tally(Picture *mask, bool ground_only) {
    Tally tally = {mask->width * mask->height};
    for (int pixel = 0; pixel < tally.pixels; pixel++) {
        const Sample *truth = picture_truth(mask) + pixel;
        if (!picture_is_interior(mask, pixel) ||
            (ground_only && !(truth->object && truth->object->ground)))
            continue;
        Verdict shown = picture_verdict(mask, pixel);
        tally.shadowed += truth->verdict == DARK;
        tally.falsely_lit += truth->verdict == DARK && shown == LIT;
        tally.falsely_dark += truth->verdict == LIT && shown == DARK;
        tally.wrong_sky += (truth->verdict == SKY) != (shown == SKY);
    }
    return tally;
}

int picture_difference(const Picture *a, const Picture *b, int by) {
    int count = 0;
    for (int i = 0; i < 4 * a->width * a->height; i += 4) {
        bool differs = false;
        for (int channel = i; channel < i + 4; channel++)
            differs |= abs(a->rgba[channel] - b->rgba[channel]) > by;
        count += differs;
    }
    return count;
}

bool masks_equal(Picture *a, const Picture *b) {
    int differing = 0, pixels = a->width * a->height;
    for (int pixel = 0; pixel < pixels; pixel++) {
        differing += picture_is_interior(a, pixel) &&
                     picture_verdict(a, pixel) != picture_verdict(b, pixel);
    }
    return CHECK_THAT(1000 * differing <= pixels, "%d pixels differ between %s and %s", differing,
        a->title, b->title);
}
