#pragma once

#include "scene/scene.h"

// A paved court, furnished to test a shadow: arches for curved edges, stairs for contact, railings
// thinner than a texel, and casters that bounce, turn and fly.
extern const Place courtyard;
