// Inside gl/: vertex arrays and their buffers.
#pragma once

#include "frame/resources.h"

// Uploads the geometry if need be, and draws it.
void buffers_draw(const Geometry *geometry);
