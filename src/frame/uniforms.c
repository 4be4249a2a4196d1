#include "frame/uniforms.h"

#include <string.h>

void uniforms_add(Uniforms *uniforms, const char *name, const void *data, size_t size) {
    LIST_PUSH(uniforms->arena, uniforms->list,
        (Uniform){name, arena_copy(uniforms->arena, data, size), size});
}

void uniforms_add_sampler(
    Uniforms *uniforms, const char *name, Texture *texture, Sampling sampling) {
    LIST_PUSH(
        uniforms->arena, uniforms->list, (Uniform){name, .texture = texture, .sampling = sampling});
}

const Uniform *uniforms_find(const Uniforms *uniforms, const char *name) {
    for (int i = uniforms->list.count - 1; i >= 0; i--) {
        if (strcmp(uniforms->list.items[i].name, name) == 0) return &uniforms->list.items[i];
    }
    return NULL;
}
