// Draws figures for tests, and compares their pictures.
#pragma once

#include "app/figure.h"
#include "oracle.h"

typedef struct Picture {
    Arena arena;
    const char *title;
    int width, height;
    uint8_t *rgba; // top row first
    const Scene *scene;
    GlResult result;
    Sample *truth; // once picture_truth has been called
} Picture;

// `lesson` may be "first/second", a comparison. Any fault, GL's included, fails the test.
__attribute__((format(printf, 3, 4))) Picture *picture_draw(
    const char *lesson, int width, const char *format, ...);
Picture *picture_of(Figure *figure, int width, const char *title);
void picture_free(Picture *picture);

const Sample *picture_truth(Picture *picture);

// Whether the oracle finds the same at the pixel and its eight neighbours, and is sure of it.
bool picture_is_interior(Picture *picture, int pixel);

Verdict picture_verdict(const Picture *mask, int pixel);

// Counts of pixels. Those that are wrong or shadowed are counted only away from edges.
typedef struct Tally {
    int pixels, shadowed, falsely_lit, falsely_dark, wrong_sky;
} Tally;

Tally picture_tally(Picture *mask, bool ground_only);
static inline int tally_wrong(Tally tally) {
    return tally.falsely_lit + tally.falsely_dark + tally.wrong_sky;
}

// How many pixels differ by more than `by` in some channel.
int picture_difference(const Picture *a, const Picture *b, int by);

// "Equal masks": at most 0.1% of the pixels differ, leaving out edges and grazing light.
bool masks_equal(Picture *a, const Picture *b);

#define MASK "animate=off&view=shadow-mask&"
#define STUDIO_MASK MASK "scene=studio&triangles=1500&"
