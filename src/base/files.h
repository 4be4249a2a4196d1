// The shaders and textures that have arrived, by their path under shaders/ or assets/.
#pragma once

#include "base/slice.h"

// Keeps a copy, unless the path is known already.
void files_add(const char *path, const void *data, int size);

// The contents, followed by a zero. `at` is NULL if there is no such file.
Slice files_find(Slice path);
