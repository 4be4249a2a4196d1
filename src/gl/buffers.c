#include "gl/buffers.h"

#include "gl/objects.h"

typedef struct GlGeometry {
    GlObject object;
    Hash id;
    GLuint array;
    GLuint buffers[MAX_ATTRIBUTES + 1]; // the last holds the indices
} GlGeometry;

static void destroy(GlObject *object) {
    GlGeometry *geometry = (GlGeometry *)object;
    glDeleteVertexArrays(1, &geometry->array);
    glDeleteBuffers(COUNT_OF(geometry->buffers), geometry->buffers);
}

static void send(GlGeometry *made, GLenum binding, int buffer, const void *data, size_t size) {
    glBindBuffer(binding, made->buffers[buffer]);
    glBufferData(binding, (GLsizeiptr)size, data, made->id ? GL_STATIC_DRAW : GL_STREAM_DRAW);
    made->object.bytes += size;
}

static void upload(GlGeometry *made, const Geometry *geometry) {
    made->object.bytes = 0;
    for (GLuint i = 0; i < MAX_ATTRIBUTES; i++) {
        int size = geometry->attributes[i].size;
        if (size) {
            send(made, GL_ARRAY_BUFFER, (int)i, geometry->attributes[i].floats,
                sizeof(float) * (size_t)size * (size_t)geometry->vertex_count);
            glVertexAttribPointer(i, size, GL_FLOAT, GL_FALSE, 0, NULL);
            glEnableVertexAttribArray(i);
        } else {
            glDisableVertexAttribArray(i);
        }
    }
    if (geometry->triangles) {
        send(made, GL_ELEMENT_ARRAY_BUFFER, MAX_ATTRIBUTES, geometry->triangles,
            sizeof(Triangle) * (size_t)geometry->triangle_count);
    }
}

// Geometry with no id takes a vertex array that no other draw of this frame has used, so that the
// upload need not wait for an earlier draw.
static void bind(const Geometry *geometry) {
    GlGeometry *found = objects_next(NULL, destroy);
    while (found && (found->id != geometry->id || (!found->id && objects_in_use(&found->object)))) {
        found = objects_next(&found->object, destroy);
    }
    bool current = found && found->id;
    if (!found) {
        found = objects_add(sizeof(GlGeometry), destroy);
        found->id = geometry->id;
        glGenVertexArrays(1, &found->array);
        glGenBuffers(COUNT_OF(found->buffers), found->buffers);
    }
    objects_use(&found->object);
    glBindVertexArray(found->array);
    if (!current) upload(found, geometry);
}

void buffers_draw(const Geometry *geometry) {
    if (geometry->vertex_count) bind(geometry);
    else glBindVertexArray(0);
    int count = 3 * geometry_drawn(geometry);
    if (geometry->triangles) {
        size_t offset = sizeof(Triangle) * (size_t)geometry->skip_first;
        glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT,
            (const void *)offset); // NOLINT(performance-no-int-to-ptr)
    } else {
        glDrawArrays(GL_TRIANGLES, 3 * geometry->skip_first, count);
    }
}
