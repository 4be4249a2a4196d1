#include "passes/lines.h"

Pass *lines_pass(Frame *frame, const Camera *camera, const char *name, const char *explain) {
    Pass *pass = frame_pass(
        frame, (Pass){
                   .name = name,
                   .explain = explain,
                   .target = frame->output,
                   .program = {"common/line.vert", "common/line.frag"},
                   .state = {.depth_test = GL_LEQUAL, .color_write = true, .blend = BLEND_ALPHA},
               });
    UNIFORM(pass, "clip_from_world", camera->clip_from_world);
    UNIFORM(pass, "picture_size", XY((float)frame->width, (float)frame->height));
    UNIFORM(pass, "half_width", 0.9f * frame->pixel_ratio);
    return pass;
}

void lines_draw(
    Pass *pass, const vec3s *ends, int end_count, mat4s world_from_model, uint32_t color) {
    // Each of a quad's six vertices carries both ends of its line.
    Arena *arena = pass->uniforms.arena;
    vec3s *starts = ARENA_ARRAY(arena, vec3s, 3 * end_count);
    vec3s *stops = ARENA_ARRAY(arena, vec3s, 3 * end_count);
    for (int vertex = 0; vertex < 3 * end_count; vertex++) {
        starts[vertex] = ends[vertex / 6 * 2];
        stops[vertex] = ends[vertex / 6 * 2 + 1];
    }
    static const State hidden = {
        .depth_test = GL_GREATER, .color_write = true, .blend = BLEND_ALPHA};
    for (int visible = 0; visible < 2; visible++) {
        Draw *draw = pass_draw(pass, (Geometry){.vertex_count = 3 * end_count,
                                         .attributes = {{starts, 3}, {stops, 3}},
                                         .triangle_count = end_count});
        draw->state = visible ? NULL : &hidden;
        UNIFORM(draw, "world_from_model", world_from_model);
        UNIFORM(draw, "line_color", glms_vec4(color_channels(color), visible ? 1 : 0.22f));
    }
}
