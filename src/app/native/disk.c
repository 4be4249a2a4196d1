#include "app/native/disk.h"

#include <SDL2/SDL.h>
#include <glob.h>

#include "base/files.h"

static void load(const char *folder, const char *pattern) {
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) return;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        size_t size = 0;
        void *data = SDL_LoadFile(found.gl_pathv[i], &size);
        if (data) files_add(found.gl_pathv[i] + SDL_strlen(folder), data, (int)size);
        SDL_free(data);
    }
    globfree(&found);
}

void disk_load(void) {
    load(SOURCE_TREE "/shaders/", SOURCE_TREE "/shaders/*/*");
    load(SOURCE_TREE "/assets/", SOURCE_TREE "/assets/*");
}
