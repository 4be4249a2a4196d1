#pragma once

#include "lessons/lesson.h"

extern const Family shadow_family;
