#include "app/figure.h"

#include "app/compose.h"
#include "base/cache.h"

enum { CACHE_BUDGET = 64 << 20, CLONE_ID = -1 };

Figure *figure_create(Slice lesson, Slice compare, Error *error) {
    static int last_id;
    Arena arena = {0};
    Figure *figure = ARENA_ARRAY(&arena, Figure, 1);
    *figure = (Figure){arena, ++last_id, .width = 16, .height = 9, .pixel_ratio = 1};
    if (setup_create(&figure->setup, &figure->arena, lesson, compare, error)) return figure;
    figure_destroy(figure);
    return NULL;
}

Figure *figure_clone(const Figure *figure) {
    const Lesson *const *lessons = figure->setup.lessons;
    Figure *clone = figure_create(
        slice_of(lessons[0]->id), slice_of(lessons[1] ? lessons[1]->id : NULL), &(Error){0});
    clone->id = CLONE_ID;
    clone->setup.values = figure->setup.values;
    return clone;
}

void figure_destroy(Figure *figure) {
    if (figure->id != CLONE_ID) gl_release(figure->id);
    arena_free(&figure->label_arena);
    Arena arena = figure->arena;
    arena_free(&arena);
}

void figure_resize(Figure *figure, int width, int height, float pixel_ratio) {
    figure->width = glm_imax(width, 1);
    figure->height = glm_imax(height, 1);
    figure->pixel_ratio = pixel_ratio;
}

GlFrameStatus figure_draw(Figure *figure, GlRequest request) {
    const Values *values = &figure->setup.values;
    if (!figure->waiting_for_picture) figure->drawing = *values;
    Hash subject = hash_number(hash_bytes(0, &figure->drawing, sizeof(Values)),
        (uint64_t)figure->width << 32 | (uint64_t)figure->height);
    request.changed = subject != figure->pictured;
    bool current = hash_bytes(0, &figure->drawing, sizeof(Values)) ==
                   hash_bytes(0, values, sizeof(Values));

    Arena arena = {0};
    Frame frame = {&arena, figure->width, figure->height, figure->pixel_ratio};
    Composition composition = compose(&frame, &figure->setup, &figure->drawing);
    figure->pass_count = composition.shown_passes;
    figure->steps[0] = composition.first_side_passes;
    figure->steps[1] = composition.passes.count - composition.first_side_passes;
    request.owner = figure->id;
    figure->result = gl_execute(&frame, request);
    GlFrameStatus status = figure->result.status;
    for (int side = 0; side < 2; side++)
        figure->has_errors[side] = composition.has_errors[side] && status == GL_FRAME_DONE;
    if (status == GL_FRAME_DONE || status == GL_FRAME_REFINING) figure->pictured = subject;
    figure->waiting_for_picture = status == GL_FRAME_WORKING && !figure->result.usable;

    arena_free(&figure->label_arena);
    figure->labels.items = NULL;
    figure->labels.count = figure->labels.capacity = 0;
    if (frame.shows_cost) {
        int reused = figure->result.reused_passes;
        frame_label(&frame, XY(0, 0),
            arena_format(&arena, "Passes run: %d. Kept from before: %d",
                figure->pass_count - reused, reused));
    }
    for (int i = 0; i < frame.labels.count; i++) {
        Label label = frame.labels.items[i];
        if (label.text)
            LIST_PUSH(&figure->label_arena, figure->labels,
                (Label){label.at, arena_format(&figure->label_arena, "%s", label.text)});
    }
    arena_free(&arena);
    cache_trim(CACHE_BUDGET);
    return status == GL_FRAME_DONE && !current ? GL_FRAME_REFINING : status;
}

bool figure_measure(const Figure *figure, int side, Errors *errors) {
    if (!figure->has_errors[side]) return false;
    Arena scratch = {0};
    uint8_t *rgba = ARENA_ARRAY(&scratch, uint8_t, 4 * figure->width * figure->height);
    bool read = gl_read(figure->id, HOLD_ERRORS + side, figure->width, figure->height, rgba);
    *errors = errors_count(rgba, figure->width * figure->height);
    arena_free(&scratch);
    return read;
}

bool figure_present(const Figure *figure, int window_height) {
    return gl_present(figure->id, HOLD_PICTURE, figure->width, figure->height, window_height);
}

bool figure_read(const Figure *figure, uint8_t *rgba) {
    return gl_read(figure->id, HOLD_PICTURE, figure->width, figure->height, rgba);
}
