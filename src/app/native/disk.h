// Natively, shaders and textures come straight from the source tree.
#pragma once

// Adds every file under the tree's shaders/ and assets/ to base/files.h.
void disk_load(void);
