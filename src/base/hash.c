#include "base/hash.h"

#include <string.h>

// Multiplying by 2^64 over the golden ratio spreads low bits upward; the shift brings them back.
Hash hash_number(Hash hash, uint64_t number) {
    hash = ((hash ^ number) + 1) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 29);
}

Hash hash_bytes(Hash hash, const void *data, size_t size) {
    const unsigned char *bytes = data;
    uint64_t word = 0;
    hash = hash_number(hash, size);
    for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = hash_number(hash, word);
    }
    for (word = 0; size > 0; size--) word = word << 8 | *bytes++;
    return hash_number(hash, word);
}

Hash hash_string(Hash hash, const char *string) {
    return hash_bytes(hash, string, string ? strlen(string) : 0);
}
