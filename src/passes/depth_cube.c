#include "passes/depth_cube.h"

#include "base/writer.h"

// Depth is most precise when the near plane is as far out as the casters allow. Along an axis, a
// point is at least 1 / √3 of its distance away.
static vec2s find_planes(const Scene *scene, const Light *light) {
    vec2s planes = XY(FLT_MAX, 0);
    for (int i = 0; i < scene->object_count; i++) {
        if (!object_casts(&scene->objects[i], light)) continue;
        Box box = EMPTY_BOX;
        for (int corner = 0; corner < 8; corner++)
            box_add(&box, object_range_corner(&scene->objects[i], corner));
        float distance = glms_vec3_distance(
            light->position, glms_vec3_maxv(box.min, glms_vec3_minv(box.max, light->position)));
        planes = XY(fminf(planes.x, 0.5f * distance),
            fmaxf(planes.y, distance + glms_vec3_distance(box.min, box.max)));
    }
    return XY(fmaxf(planes.x, light_view_nearest(planes.y)), planes.y);
}

// The part of a face, from -1 to 1, that the casters cover.
static Box find_cover(const Scene *scene, const Light *light, const LightView *whole) {
    Box cover = EMPTY_BOX;
    for (int i = 0; i < scene->object_count; i++) {
        if (!object_casts(&scene->objects[i], light)) continue;
        vec3s corners[8];
        for (int corner = 0; corner < 8; corner++)
            corners[corner] = object_range_corner(&scene->objects[i], corner);
        if (!points_in_frustum(corners, 8, whole->clip_from_world)) continue;
        for (int corner = 0; corner < 8; corner++) {
            vec3s seen = transform_point(whole->view_from_world, corners[corner]);
            if (seen.z > -1e-3f) return whole->extent;
            box_add(&cover, glms_vec3_clamp(glms_vec3_divs(seen, -seen.z), -1, 1));
        }
    }
    return cover;
}

DepthCube depth_cube(
    Frame *frame, const Scene *scene, const Light *light, const char *name, int size, bool zoom) {
    DepthCube cube = {.light = *light};
    vec2s planes = find_planes(scene, light);
    for (int face = 0; face < 6; face++) {
        cube.views[face] = light_view_cube_face(light, face, planes.x, planes.y);
        mat4s view_from_world = cube.views[face].view_from_world;
        Box cover = find_cover(scene, light, &cube.views[face]);
        if (cover.min.x > cover.max.x) continue;
        cube.crops[face].raw[face / 2] = face % 2 ? -1 : 1;
        cube.crops[face].w = 1;
        float half = 0.52f * fmaxf(cover.max.x - cover.min.x, cover.max.y - cover.min.y) + 1e-4f;
        if (!zoom || half > 0.7f) continue;
        vec3s middle = glms_vec3_center(cover.min, cover.max);
        cube.views[face] = light_view(view_from_world,
            (Box){{{middle.x - half, middle.y - half, planes.x}},
                {{middle.x + half, middle.y + half, planes.y}}},
            true);
        vec3s on_cube = glms_mat4_mulv3(
            glms_inv_tr(view_from_world), XYZ(middle.x, middle.y, -1), 0);
        cube.crops[face] = glms_vec4(on_cube, 1 / half);
    }
    cube.texture = depth_texture(
        frame, &cube.views[0], (Texture){name, .width = size, .cube = true});
    for (int face = 0; face < 6; face++)
        cube.texture->blank_layers |= (cube.crops[face].w == 0) << face;
    return cube;
}

Pass *depth_cube_draw_face(
    Frame *frame, const Scene *scene, const DepthCube *cube, Casters casters, int face) {
    return depth_pass(frame, scene, &cube->light, &cube->views[face], casters,
        (Pass){
            .name = arena_format(
                frame->arena, "%s, %s", cube->texture->name, CUBE_FACE_NAMES[face]),
            .explain = "The light looks along one axis, and records the depth of the casters that "
                       "it sees.",
            .target = {.depth = cube->texture, .layer = face},
        });
}

void depth_cube_draw(Frame *frame, const Scene *scene, const DepthCube *cube, Casters casters) {
    for (int face = 0; face < 6; face++) {
        if (cube->crops[face].w > 0) depth_cube_draw_face(frame, scene, cube, casters, face);
    }
}

DepthCube depth_cube_beyond(Frame *frame, const Scene *scene, const LightView *view, int size) {
    if (!view->partial || !scene->mask) return (DepthCube){0};
    DepthCube cube = depth_cube(
        frame, scene, &scene->lights[0], "Beyond the cone", glm_imin(size, 1024), true);
    depth_cube_draw(frame, scene, &cube, CASTERS_ALL);
    return cube;
}

void use_depth_cube(Pass *pass, const DepthCube *cube, bool pcf) {
    SAMPLER(
        pass, "depth_cube", cube->texture, pcf ? SAMPLE_COMPARE_LINEAR : SAMPLE_COMPARE_NEAREST);
    UNIFORM_ARRAY(pass, "cube_crops", cube->crops, 6);
    UNIFORM(pass, "cube_planes", XY(cube->texture->near, cube->texture->far));
    UNIFORM(pass, "cube_size", (float)cube->texture->width);
}
