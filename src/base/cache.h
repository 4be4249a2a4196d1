// Things that take time to build and that any figure may use: scenes, hulls, BVHs.
#pragma once

#include "base/arena.h"
#include "base/hash.h"

// Builds a value wholly inside `arena`. It must not point into another cached value.
typedef const void *CacheBuilder(Arena *arena, const void *input);

// The value that `build` made for this key. It lasts until the next cache_trim.
const void *cache_get(CacheBuilder *build, Hash key, const void *input);

// The size of all the values built so far, freed or not. Its growth shows that work has been done.
size_t cache_bytes_built(void);

// Frees the least recently used values until the rest fit in `budget` bytes. Values used since the
// last trim are always spared, and those of the last few trims get four times the room, so that
// figures which take turns do not rebuild everything each time.
void cache_trim(size_t budget);
