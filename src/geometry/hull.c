#include "geometry/hull.h"

#include "geometry/adjacency.h"

// Six times the volume of each part, negative if it is wound inside out, and the bounds of the
// closed ones.
static float *measure_parts(
    Arena *arena, Arena *scratch, const Mesh *mesh, Adjacency adjacency, Hull *hull) {
    float *volumes = ARENA_ARRAY(scratch, float, mesh->triangle_count);
    int *solid_of_part = ARENA_ARRAY(scratch, int, mesh->triangle_count);
    LIST(Box) solids = {0};
    for (int triangle = 0; triangle < mesh->triangle_count; triangle++) {
        int part = adjacency.part[triangle];
        if (!adjacency.closed[part]) continue;
        if (part == triangle) {
            solid_of_part[part] = solids.count;
            LIST_PUSH(arena, solids, EMPTY_BOX);
        }
        for (int corner = 0; corner < 3; corner++) {
            box_add(&solids.items[solid_of_part[part]], mesh_corner(mesh, triangle, corner));
        }
        vec3s arm = glms_vec3_sub(mesh_corner(mesh, triangle, 0), mesh_corner(mesh, part, 0));
        volumes[part] += glms_vec3_dot(arm, mesh_cross(mesh, triangle));
    }
    hull->solids = solids.items;
    hull->solid_count = solids.count;
    return volumes;
}

// The faces that a triangle gives the hull: as it is wound, and reversed. -1 if there is none.
typedef struct Faces {
    int wound, reversed;
} Faces;

// Reversing (a, b, c) to (a, c, b) turns the side that starts at corner n into that at 2 - n.
static HullEdge join(const Faces *faces, int side, bool reversed, int other, bool other_reversed) {
    return (HullEdge){
        .face = reversed ? faces[side / 3].reversed : faces[side / 3].wound,
        .corner = (uint8_t)(reversed ? 2 - side % 3 : side % 3),
        .other_face = other_reversed ? faces[other / 3].reversed : faces[other / 3].wound,
        .other_corner = (uint8_t)(other_reversed ? 2 - other % 3 : other % 3),
    };
}

static void add_edges(
    Arena *arena, const Mesh *mesh, const int *partners, const Faces *faces, Hull *hull) {
    HullEdge *edges = ARENA_ARRAY(arena, HullEdge, 3 * hull->face_count / 2);
    for (int side = 0; side < 3 * mesh->triangle_count; side++) {
        int partner = partners ? partners[side] : -1;
        if (partner >= 0 && partner < side) continue;
        bool opposed = sides_oppose(mesh, side, partner);
        for (int reversed = 0; reversed <= (partner >= 0); reversed++) {
            HullEdge edge = join(faces, side, reversed, partner < 0 ? side : partner,
                opposed ? reversed : !reversed);
            if (edge.face >= 0 && edge.other_face >= 0) edges[hull->edge_count++] = edge;
        }
    }
    hull->edges = edges;
}

const Hull *hull_build(Arena *arena, const Mesh *mesh, HullKind kind) {
    Arena scratch = {0};
    Hull *hull = ARENA_ARRAY(arena, Hull, 1);
    hull->id = hash_number(mesh->id, kind);
    Adjacency adjacency = adjacency_build(&scratch, mesh);
    const float *volumes = measure_parts(arena, &scratch, mesh, adjacency, hull);

    Faces *faces_of = ARENA_ARRAY(&scratch, Faces, mesh->triangle_count);
    for (int triangle = 0; triangle < mesh->triangle_count; triangle++) {
        int part = adjacency.part[triangle];
        bool twins = kind == HULL_SILHOUETTE ? !adjacency.closed[part] : kind != HULL_NAIVE;
        bool inside_out = volumes[part] < 0;
        faces_of[triangle].wound = twins || !inside_out ? hull->face_count++ : -1;
        faces_of[triangle].reversed = twins || inside_out ? hull->face_count++ : -1;
    }

    Triangle *faces = ARENA_ARRAY(arena, Triangle, hull->face_count);
    vec4s *planes = ARENA_ARRAY(arena, vec4s, hull->face_count);
    for (int triangle = 0; triangle < mesh->triangle_count; triangle++) {
        const uint32_t *corners = mesh->triangles[triangle].corners;
        vec3s normal = mesh_cross(mesh, triangle);
        vec4s plane = glms_vec4(normal, -glms_vec3_dot(normal, mesh_corner(mesh, triangle, 0)));
        Faces made = faces_of[triangle];
        if (made.wound >= 0) {
            faces[made.wound] = mesh->triangles[triangle];
            planes[made.wound] = plane;
        }
        if (made.reversed >= 0) {
            faces[made.reversed] = (Triangle){{corners[0], corners[2], corners[1]}};
            planes[made.reversed] = glms_vec4_negate(plane);
        }
        // On its own, a triangle of a solid needs its twin to close its volume, but only the outer
        // face may cast, or each shadow would count twice. A zero plane never sees the light.
        int part = adjacency.part[triangle];
        if (kind == HULL_TRIANGLES && adjacency.closed[part]) {
            planes[volumes[part] < 0 ? made.wound : made.reversed] = XYZW(0, 0, 0, 0);
        }
    }
    hull->faces = faces;
    hull->planes = planes;
    add_edges(arena, mesh, kind == HULL_TRIANGLES ? NULL : adjacency.partner, faces_of, hull);
    arena_free(&scratch);
    return hull;
}

bool hull_may_enclose(const Hull *hull, vec3s light) {
    for (int i = 0; i < hull->solid_count; i++) {
        if (box_holds(hull->solids[i], light)) return true;
    }
    return false;
}
