#pragma once

#include "scene/scene.h"

// An arcade, a railing and a row of cypresses, running 54 units into the distance.
extern const Place avenue;
