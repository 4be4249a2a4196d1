// Names for content: things with equal hashes are treated as the same thing.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef uint64_t Hash;

// Each function extends a hash. Start from 0.
Hash hash_number(Hash hash, uint64_t number);
Hash hash_bytes(Hash hash, const void *data, size_t size);
Hash hash_string(Hash hash, const char *string); // NULL counts as ""
