// Values for a program's uniforms, by name. A value that the program does not use is ignored; a
// uniform that has no value is an error.
#pragma once

#include "frame/resources.h"

typedef struct Uniform {
    const char *name;
    const void *data;
    size_t size;
    Texture *texture; // for a sampler, in place of the data
    Sampling sampling;
} Uniform;

typedef struct Uniforms {
    Arena *arena;
    LIST(Uniform) list;
} Uniforms;

// `owner` is a Pass or a Draw. The C type must match the GLSL one: float, int, vec2s to vec4s,
// mat4s.
#define UNIFORM(owner, name, ...) \
    uniforms_add( \
        &(owner)->uniforms, name, (__typeof__(__VA_ARGS__)[]){__VA_ARGS__}, sizeof(__VA_ARGS__))
#define UNIFORM_ARRAY(owner, name, values, count) \
    uniforms_add(&(owner)->uniforms, name, values, sizeof(*(values)) * (size_t)(count))
#define SAMPLER(owner, name, texture, sampling) \
    uniforms_add_sampler(&(owner)->uniforms, name, texture, sampling)

void uniforms_add(Uniforms *uniforms, const char *name, const void *data, size_t size);
void uniforms_add_sampler(
    Uniforms *uniforms, const char *name, Texture *texture, Sampling sampling);

// The value given last under this name, or NULL.
const Uniform *uniforms_find(const Uniforms *uniforms, const char *name);
