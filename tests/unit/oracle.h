// Brute-force ray casting in doubles. It shares nothing with the renderer but the posed scene.
#pragma once

#include "scene/scene.h"

// What a pixel shows. UNSURE is lit at a grazing angle.
typedef enum { SKY, LIT, DARK, UNSURE } Verdict;

typedef struct Sample {
    Verdict verdict;
    const Object *object;
    vec3s position, normal;
    float distance;
    float visible; // the share of the light's disc in sight
} Sample;

// Each pixel's centre, top row first, under the first light.
Sample *oracle_render(Arena *arena, const Scene *scene, int width, int height);

// How far along the direction the ray meets the triangle, in lengths of it; negative if it does
// not.
double oracle_hit(vec3s origin, vec3s direction, vec3s a, vec3s b, vec3s c);
