#include "passes/depth_cube.h"

#include "base/writer.h"

// Cube maps keep RenderMan's convention, in which most faces have "up" pointing down.
static const struct {
    const char *name;
    vec3s forward, up;
} FACES[6] = {
    {"+x", {{1, 0, 0}}, {{0, -1, 0}}},
    {"−x", {{-1, 0, 0}}, {{0, -1, 0}}},
    {"+y", {{0, 1, 0}}, {{0, 0, 1}}},
    {"−y", {{0, -1, 0}}, {{0, 0, -1}}},
    {"+z", {{0, 0, 1}}, {{0, -1, 0}}},
    {"−z", {{0, 0, -1}}, {{0, -1, 0}}},
};

LightView depth_cube_view(const Light *light, int face) {
    mat4s view_from_world = glms_look(light->position, FACES[face].forward, FACES[face].up);
    return light_view(view_from_world, (Box){{{-1, -1, 0.005f}}, {{1, 1, 250}}}, true);
}

const char *depth_cube_face_name(int face) { return FACES[face].name; }

Texture *depth_cube(Frame *frame, const Scene *scene, const Light *light, int size, Casters casters,
    const char *name) {
    LightView view = depth_cube_view(light, 0);
    Texture *cube = depth_texture(frame, &view, (Texture){name, .width = size, .cube = true});
    for (int face = 0; face < 6; face++) {
        view = depth_cube_view(light, face);
        Pass *pass = depth_pass(frame, scene, light, &view, casters,
            (Pass){
                .name = arena_format(frame->arena, "%s, %s", name, FACES[face].name),
                .explain = TEXT("The light looks along one axis, 90° across, "
                                "and records the depth of what it sees."),
                .target = {.depth = cube, .layer = face},
            });
        if (!pass->draws.count)
            pass->explain = TEXT(
                "No caster lies this way, so the face is cleared and nothing is drawn.");
    }
    return cube;
}

void use_depth_cube(Pass *pass, Texture *cube, bool pcf) {
    SAMPLER(pass, "depth_cube", cube, pcf ? SAMPLE_COMPARE_LINEAR : SAMPLE_COMPARE_NEAREST);
    UNIFORM(pass, "cube_planes", XY(cube->near, cube->far));
    UNIFORM(pass, "cube_size", (float)cube->width);
}
