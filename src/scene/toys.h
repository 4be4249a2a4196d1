#pragma once

#include "scene/scene.h"

// A few simple things in the air over open ground, and one ledge: where the cheapest shadows work.
extern const Place toys;

// For a lesson's defaults.
#define TOYS_STAGING "scene=toys camera=1.7,3.7,6.9 target=0.1,0.85,0"
