#include "geometry/adjacency.h"

// The sides of an edge that still lack a partner. They all run the same way.
typedef struct Edge {
    uint32_t low, high; // its points; both 0 in an empty slot
    int waiting;        // the top of a stack of sides, or -1
} Edge;

static Edge *find_edge(Edge *edges, uint32_t mask, uint32_t a, uint32_t b) {
    uint32_t low = a < b ? a : b, high = a < b ? b : a;
    uint32_t hash = low * 0x9E3779B1U + high * 0x85EBCA77U;
    for (uint32_t slot = hash ^ hash >> 15;; slot++) {
        Edge *edge = &edges[slot & mask];
        if (edge->high == 0) *edge = (Edge){low, high, -1};
        if (edge->low == low && edge->high == high) return edge;
    }
}

static void pair_sides(const Mesh *mesh, int *partner) {
    Arena scratch = {0};
    int side_count = 3 * mesh->triangle_count;
    uint32_t slots = 2;
    while (slots < (uint32_t)(side_count + side_count / 4 + 1)) slots *= 2;
    Edge *edges = ARENA_ARRAY(&scratch, Edge, slots);
    int *below = ARENA_ARRAY(&scratch, int, side_count);
    for (int side = 0; side < side_count; side++) {
        Edge *edge = find_edge(edges, slots - 1, side_start(mesh, side), side_end(mesh, side));
        partner[side] = -1;
        if (sides_oppose(mesh, side, edge->waiting)) {
            partner[side] = edge->waiting;
            partner[edge->waiting] = side;
            edge->waiting = below[edge->waiting];
        } else {
            below[side] = edge->waiting;
            edge->waiting = side;
        }
    }
    for (uint32_t slot = 0; slot < slots; slot++) {
        if (edges[slot].high == 0) continue;
        for (int side = edges[slot].waiting; side >= 0 && below[side] >= 0;
            side = below[below[side]]) {
            partner[side] = below[side];
            partner[below[side]] = side;
        }
    }
    arena_free(&scratch);
}

// Union-find, halving the path as it goes.
static int root(int *part, int triangle) {
    while (part[triangle] != triangle) triangle = part[triangle] = part[part[triangle]];
    return triangle;
}

Adjacency adjacency_build(Arena *arena, const Mesh *mesh) {
    int count = mesh->triangle_count;
    int *partner = ARENA_ARRAY(arena, int, 3 * count);
    int *part = ARENA_ARRAY(arena, int, count);
    bool *closed = ARENA_ARRAY(arena, bool, count);
    pair_sides(mesh, partner);
    for (int triangle = 0; triangle < count; triangle++) {
        part[triangle] = triangle;
        closed[triangle] = true;
    }
    for (int side = 0; side < 3 * count; side++) {
        if (partner[side] < side) continue;
        int a = root(part, side / 3), b = root(part, partner[side] / 3);
        part[a > b ? a : b] = a > b ? b : a;
    }
    for (int side = 0; side < 3 * count; side++) {
        part[side / 3] = root(part, side / 3);
        if (!sides_oppose(mesh, side, partner[side])) closed[part[side / 3]] = false;
    }
    return (Adjacency){partner, part, closed};
}
