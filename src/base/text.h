// TEXT marks prose: labels, help, captions and explanations.
//
// The web build leaves prose out of the wasm, so that a page downloads only the words of the
// lessons it shows. There, the n-th TEXT of a file becomes the reference "§file.c:n", which the
// page looks up in the lesson's pack (tools/bundle/packs.js). So TEXT takes string literals, stands
// in a .c file, and its result is passed on whole.
#pragma once

#ifdef __EMSCRIPTEN__
#define TEXT_QUOTED(number) #number
#define TEXT_NUMBER(number) TEXT_QUOTED(number)
#define TEXT(literal) "§" __FILE_NAME__ ":" TEXT_NUMBER(__COUNTER__)
#else
#define TEXT(literal) literal
#endif
