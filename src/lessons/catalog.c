#include "lessons/lesson.h"

// One line a lesson, in reading order. Each is defined in the file of the same name.
#define LESSONS(LESSON) \
    LESSON(shadow_volume) \
    LESSON(shadow_map)

#define DECLARE(name) extern const Lesson name##_lesson;
#define ADDRESS(name) &name##_lesson,

LESSONS(DECLARE)
const Lesson *const catalog[] = {LESSONS(ADDRESS) NULL};
