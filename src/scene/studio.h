#pragma once

#include "scene/scene.h"

// One model on a plain 20 × 20 ground. The longest side of the model's box is 2; it is centred in x
// and z, rests on y = 0, and turns while time runs.
extern const Place studio;
