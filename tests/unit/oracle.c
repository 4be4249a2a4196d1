#include "oracle.h"

typedef struct {
    double x, y, z;
} Vector;

static Vector widen(vec3s v) { return (Vector){v.x, v.y, v.z}; }
static vec3s narrow(Vector v) { return XYZ((float)v.x, (float)v.y, (float)v.z); }
static Vector plus(Vector a, Vector b, double t) {
    return (Vector){a.x + t * b.x, a.y + t * b.y, a.z + t * b.z};
}
static Vector times(Vector a, double t) { return (Vector){t * a.x, t * a.y, t * a.z}; }
static double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static Vector unit(Vector a) { return times(a, 1 / sqrt(dot(a, a))); }
static Vector cross(Vector a, Vector b) {
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// The ray passes through the triangle if it goes the same way round all three edges.
static double hit(Vector origin, Vector direction, const Vector *corners) {
    Vector a = plus(corners[0], origin, -1), b = plus(corners[1], origin, -1),
           c = plus(corners[2], origin, -1);
    double u = dot(direction, cross(b, c)), v = dot(direction, cross(c, a)),
           w = dot(direction, cross(a, b));
    if (((u < 0 || v < 0 || w < 0) && (u > 0 || v > 0 || w > 0)) || u + v + w == 0) return -1;
    return dot(a, cross(b, c)) / (u + v + w);
}

double oracle_hit(vec3s origin, vec3s direction, vec3s a, vec3s b, vec3s c) {
    return hit(widen(origin), widen(direction), (Vector[]){widen(a), widen(b), widen(c)});
}

// A run of triangles in a sphere, so that a ray which misses the sphere can skip them.
enum { RUN = 32 };
typedef struct Run {
    const Object *object;
    Vector corners[RUN][3], centre;
    double radius_squared;
    int count;
} Run;

typedef LIST(Run) World;

static World flatten(Arena *arena, const Scene *scene) {
    World world = {0};
    for (const Object *object = scene->objects; object < scene->objects + scene->object_count;
        object++) {
        for (int first = 0; first < object->mesh->triangle_count; first += RUN) {
            Run run = {object, .count = glm_imin(RUN, object->mesh->triangle_count - first)};
            for (int i = 0; i < 3 * run.count; i++) {
                run.corners[i / 3][i % 3] = widen(transform_point(
                    object->world_from_model, mesh_corner(object->mesh, first + i / 3, i % 3)));
                run.centre = plus(run.centre, run.corners[i / 3][i % 3], 1.0 / (3 * run.count));
            }
            for (int i = 0; i < 3 * run.count; i++) {
                Vector arm = plus(run.corners[i / 3][i % 3], run.centre, -1);
                run.radius_squared = fmax(run.radius_squared, 1.001 * dot(arm, arm));
            }
            LIST_PUSH(arena, world, run);
        }
    }
    return world;
}

typedef struct Hit {
    double distance;
    const Object *object;
    const Vector *corners;
} Hit;

static Hit nearest(const World *world, Vector origin, Vector direction, double from, double to) {
    Hit best = {to};
    for (const Run *run = world->items; run < world->items + world->count; run++) {
        Vector aside = cross(plus(run->centre, origin, -1), direction);
        if (dot(aside, aside) > run->radius_squared * dot(direction, direction)) continue;
        for (int i = 0; i < run->count; i++) {
            double distance = hit(origin, direction, run->corners[i]);
            if (distance > from && distance < best.distance)
                best = (Hit){distance, run->object, run->corners[i]};
        }
    }
    return best;
}

static Vector way_to(const Light *light, Vector on_light, Vector position) {
    return light->type == LIGHT_DIRECTIONAL ? times(on_light, 1e3) : plus(on_light, position, -1);
}

// A square grid of points over the light's disc.
static float share_visible(const World *world, const Light *light, Vector position, Vector normal) {
    Vector axis = unit(widen(light->position)), u = unit(cross(axis, (Vector){0.3, 0.1, 0.9})),
           v = cross(axis, u);
    int reach = light->size > 0 ? 6 : 0, seen = 0, total = 0;
    for (int i = -reach; i <= reach; i++) {
        for (int j = -reach; j <= reach; j++) {
            double step = light->size / 2 / (reach + 0.5);
            if (hypot(i, j) > reach + 0.5) continue;
            Vector way = way_to(
                light, plus(plus(widen(light->position), u, i * step), v, j * step), position);
            total++;
            seen += dot(way, normal) > 0 &&
                    !nearest(world, plus(position, normal, 1e-6), way, 0, 1).object;
        }
    }
    return (float)seen / (float)total;
}

Sample *oracle_render(Arena *arena, const Scene *scene, int width, int height) {
    World world = flatten(arena, scene);
    const Light *light = &scene->lights[0];
    Vector eye = widen(scene->camera.eye), ahead = unit(plus(widen(scene->camera.target), eye, -1));
    Vector right = unit(cross(ahead, (Vector){0, 1, 0})), up = cross(right, ahead);
    double pixel = 2 * tan((double)scene->camera.fov / 2) / height;
    Sample *samples = ARENA_ARRAY(arena, Sample, width * height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Vector ray = plus(plus(ahead, right, pixel * (x + 0.5 - width / 2.0)), up,
                pixel * (height / 2.0 - y - 0.5));
            Hit seen = nearest(&world, eye, ray, 0.1, 400);
            if (!seen.object) continue;
            Vector position = plus(eye, ray, seen.distance);
            Vector normal = unit(cross(plus(seen.corners[1], seen.corners[0], -1),
                plus(seen.corners[2], seen.corners[0], -1)));
            if (dot(normal, ray) > 0) normal = times(normal, -1);
            float visible = share_visible(&world, light, position, normal);
            // The ground is exactly flat and is never left out: long shadows under a low light
            // count.
            bool grazing = !seen.object->ground &&
                           fabs(dot(normal,
                               unit(way_to(light, widen(light->position), position)))) < 0.1;
            samples[y * width + x] = (Sample){grazing          ? UNSURE
                                              : visible > 0.5f ? LIT
                                                               : DARK,
                seen.object, narrow(position), narrow(normal), (float)seen.distance, visible};
        }
    }
    return samples;
}
