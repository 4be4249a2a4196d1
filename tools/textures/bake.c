// Bakes the textures in assets/. Each tiles, and depends on nothing but this file.
//   cmake --build build/native --target textures
#include <math.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <unistd.h>

#include "base/hash.h"

static float random_at(int x, int y, int seed) {
    Hash hash = hash_number(hash_number(hash_number(0, (uint64_t)x), (uint64_t)y), (uint64_t)seed);
    return (float)(hash >> 40) / (float)(1 << 24);
}

static float mix(float a, float b, float t) { return a + (b - a) * t; }

static float smooth(float low, float high, float x) {
    float t = fminf(fmaxf((x - low) / (high - low), 0), 1);
    return t * t * (3 - 2 * t);
}

// Value noise from -1 to 1, with `cells` across the unit square and repeating beyond it.
static float noise(float u, float v, int cells, int seed) {
    float x = u * (float)cells, y = v * (float)cells;
    int left = (int)x, low = (int)y;
    float rows[2];
    for (int i = 0; i < 2; i++) {
        int row = (low + i) % cells;
        rows[i] = mix(random_at(left % cells, row, seed), random_at((left + 1) % cells, row, seed),
            smooth(0, 1, x - (float)left));
    }
    return 2 * mix(rows[0], rows[1], smooth(0, 1, y - (float)low)) - 1;
}

static float clouds(float u, float v, int cells, int octaves, int seed) {
    float sum = 0;
    for (int i = 0; i < octaves; i++)
        sum += noise(u, v, cells << i, seed + i) * powf(0.65f, (float)i);
    return sum;
}

// Dressed stone in courses. The joints fall on JPEG's 8-pixel blocks, where they cost the least.
static float stone(float u, float v) {
    enum { COURSES = 8, BLOCKS = 5, PLACES = 64 };
    int course = (int)(v * COURSES);
    float up = v * COURSES - (float)course;
    float to_joint = fminf(up, 1 - up) / COURSES, since_joint = 1;
    int block = 0;
    for (int i = 0; i < BLOCKS; i++) {
        float joint = ((float)i + 0.5f * (float)(course % 2) + 0.36f * random_at(i, course, 1)) /
                      BLOCKS;
        float past = u - roundf(joint * PLACES) / PLACES;
        past -= floorf(past);
        to_joint = fminf(to_joint, fminf(past, 1 - past));
        if (past < since_joint) since_joint = past, block = i;
    }
    float tone = 0.87f + 0.075f * random_at(block, course, 2) +
                 0.016f * clouds(u, v, 8, 4, 10 * block + 100 * course);
    float worn = 0.975f + 0.025f * smooth(0, 0.016f, to_joint);
    return tone * worn * mix(0.8f, 1, smooth(0.0005f, 0.0032f, to_joint));
}

int main(int count, char **arguments) {
    enum { SIZE = 512, QUALITY = 55 };
    static unsigned char grey[SIZE][SIZE];
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            grey[y][x] = (unsigned char)(255 * fminf(stone(((float)x + 0.5f) / SIZE,
                                                         ((float)y + 0.5f) / SIZE),
                                                   1));
        }
    }
    if (count == 2 && chdir(arguments[1]) == 0 &&
        stbi_write_jpg("stone.jpg", SIZE, SIZE, 1, grey, QUALITY))
        return 0;
    perror("usage: bake FOLDER");
    return 1;
}
