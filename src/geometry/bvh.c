// A linear BVH (Lauterbach and others, "Fast BVH Construction on GPUs", 2009): sort the triangles
// along a space-filling curve, and split wherever the curve crosses the coarsest grid plane. The
// tree is a little worse than one built by surface area, and several times quicker to make.
#include "geometry/bvh.h"

enum { LEAF_TRIANGLES = 2, BITS_AN_AXIS = 10, BUCKETS = 1 << BITS_AN_AXIS };

typedef struct Entry {
    uint32_t code;
    int triangle;
} Entry;

typedef struct Builder {
    const Mesh *mesh;
    const Entry *entries;
    vec4s *stream;
    int end;
} Builder;

// Puts two zeros after each of ten bits.
static uint32_t spread(uint32_t x) {
    x = (x | x << 16) & 0x030000FF;
    x = (x | x << 8) & 0x0300F00F;
    x = (x | x << 4) & 0x030C30C3;
    return (x | x << 2) & 0x09249249;
}

// A radix sort of the centres' Morton codes.
static const Entry *sort_along_curve(Arena *scratch, const Mesh *mesh) {
    int count = mesh->triangle_count;
    Entry *from = ARENA_ARRAY(scratch, Entry, count), *to = ARENA_ARRAY(scratch, Entry, count);
    float scale = (BUCKETS - 1) / glms_vec3_max(glms_vec3_sub(mesh->bounds.max, mesh->bounds.min));
    for (int i = 0; i < count; i++) {
        vec3s sum = glms_vec3_add(glms_vec3_add(mesh_corner(mesh, i, 0), mesh_corner(mesh, i, 1)),
            mesh_corner(mesh, i, 2));
        vec3s cell = glms_vec3_scale(
            glms_vec3_sub(glms_vec3_scale(sum, 1.0f / 3), mesh->bounds.min), scale);
        cell = glms_vec3_clamp(cell, 0, BUCKETS - 1);
        from[i] = (Entry){spread((uint32_t)cell.x) | spread((uint32_t)cell.y) << 1 |
                              spread((uint32_t)cell.z) << 2,
            i};
    }
    for (int shift = 0; shift < 3 * BITS_AN_AXIS; shift += BITS_AN_AXIS) {
        int starts[BUCKETS + 1] = {0};
        for (int i = 0; i < count; i++) starts[(from[i].code >> shift) % BUCKETS + 1]++;
        for (int bucket = 1; bucket < BUCKETS; bucket++) starts[bucket] += starts[bucket - 1];
        for (int i = 0; i < count; i++) to[starts[(from[i].code >> shift) % BUCKETS]++] = from[i];
        Entry *sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}

// The first entry that has the highest bit in which the range's codes differ.
static int find_split(const Entry *entries, int first, int last) {
    uint32_t differing = entries[first].code ^ entries[last].code;
    if (!differing) return (first + last + 1) / 2;
    uint32_t bit = 1U << (31 - __builtin_clz(differing));
    while (last - first > 1) {
        int middle = (first + last) / 2;
        *(entries[middle].code & bit ? &last : &first) = middle;
    }
    return last;
}

static Box write_node(Builder *builder, int first, int last) {
    vec4s *node = builder->stream + builder->end;
    builder->end += 2;
    Box box = EMPTY_BOX;
    bool leaf = last - first < LEAF_TRIANGLES;
    if (leaf) {
        for (int i = first; i <= last; i++) {
            vec3s origin = mesh_corner(builder->mesh, builder->entries[i].triangle, 0);
            for (int corner = 0; corner < 3; corner++) {
                vec3s point = mesh_corner(builder->mesh, builder->entries[i].triangle, corner);
                box_add(&box, point);
                builder->stream[builder->end++] = glms_vec4(
                    corner ? glms_vec3_sub(point, origin) : point, 0);
            }
        }
    } else {
        int split = find_split(builder->entries, first, last);
        box = write_node(builder, first, split - 1);
        Box right = write_node(builder, split, last);
        box_add(&box, right.min);
        box_add(&box, right.max);
    }
    node[0] = glms_vec4(box.min, (float)builder->end);
    node[1] = glms_vec4(box.max, leaf ? (float)(last - first + 1) : 0);
    return box;
}

// n triangles make at most n leaves, and so fewer than 2n nodes.
int bvh_room(const Mesh *mesh) { return (3 + 2 * 2) * mesh->triangle_count; }

int bvh_build(const Mesh *mesh, vec4s *stream, int start) {
    if (mesh->triangle_count == 0) return start;
    Arena scratch = {0};
    Builder builder = {mesh, sort_along_curve(&scratch, mesh), stream, start};
    write_node(&builder, 0, mesh->triangle_count - 1);
    arena_free(&scratch);
    return builder.end;
}
