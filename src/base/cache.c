#include "base/cache.h"

#include <stdbool.h>

enum { RECENT_TRIMS = 16 };

typedef struct Entry {
    struct Entry *next;
    CacheBuilder *build;
    Hash key;
    const void *value;
    int age;     // trims since it was last used
    Arena arena; // holds the entry too
} Entry;

static Entry *most_recent;
static size_t bytes_built;

size_t cache_bytes_built(void) { return bytes_built; }

const void *cache_get(CacheBuilder *build, Hash key, const void *input) {
    Entry **link = &most_recent;
    while (*link && ((*link)->build != build || (*link)->key != key)) link = &(*link)->next;
    Entry *entry = *link;
    if (entry) {
        *link = entry->next;
    } else {
        Arena arena = {0};
        entry = ARENA_ARRAY(&arena, Entry, 1);
        *entry = (Entry){.build = build, .key = key, .arena = arena};
        entry->value = build(&entry->arena, input);
        bytes_built += entry->arena.bytes;
    }
    entry->age = 0;
    entry->next = most_recent;
    most_recent = entry;
    return entry->value;
}

void cache_trim(size_t budget) {
    size_t total = 0;
    for (Entry **link = &most_recent; *link;) {
        Entry *entry = *link;
        total += entry->arena.bytes;
        if (entry->age == 0 || total <= (entry->age < RECENT_TRIMS ? 4 * budget : budget)) {
            entry->age += entry->age < RECENT_TRIMS;
            link = &entry->next;
        } else {
            *link = entry->next;
            Arena arena = entry->arena;
            arena_free(&arena);
        }
    }
}
