// What the web build leaves out of SDL. SDL makes the window and the GL context; the page keeps its
// own events, cursor, title and full screen. Opening a window still links all of that, and a
// software renderer besides, so each entry point below is replaced by one that returns zero.
// CMakeLists.txt reads the names from this file and passes each to the linker's --wrap.

// NOLINTBEGIN(bugprone-reserved-identifier,misc-unused-parameters)
#pragma clang diagnostic ignored "-Wunused-parameter"
#pragma clang diagnostic ignored "-Wmissing-prototypes"

// In wasm32 every pointer, enum and int is the same type, so only the argument count matters.
#define ARGUMENTS_0 void
#define ARGUMENTS_1 int a
#define ARGUMENTS_2 int a, int b
#define ARGUMENTS_3 int a, int b, int c
#define ARGUMENTS_4 int a, int b, int c, int d
#define ARGUMENTS_5 int a, int b, int c, int d, int e
#define OMIT_VOID(name, count) \
    void __wrap_##name(ARGUMENTS_##count) {}
#define OMIT_INT(name, count) \
    int __wrap_##name(ARGUMENTS_##count) { return 0; }

// Three drivers hold JavaScript, which is linked even if nothing calls it. Defining their symbols
// outright keeps the linker from opening their files.
const int EMSCRIPTENAUDIO_bootstrap = 0;
void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}
int Emscripten_CreateWindowFramebuffer(ARGUMENTS_5) { return 0; }
int Emscripten_UpdateWindowFramebuffer(ARGUMENTS_4) { return 0; }
void Emscripten_DestroyWindowFramebuffer(ARGUMENTS_2) {}

// Subsystems
OMIT_INT(SDL_Init, 1)
OMIT_INT(SDL_InitSubSystem, 1)
OMIT_VOID(SDL_QuitSubSystem, 1)

// Events and input
OMIT_INT(SDL_KeyboardInit, 0)
OMIT_VOID(SDL_KeyboardQuit, 0)
OMIT_INT(SDL_MousePreInit, 0)
OMIT_VOID(SDL_MousePostInit, 0)
OMIT_VOID(SDL_MouseQuit, 0)
OMIT_INT(SDL_TouchInit, 0)
OMIT_VOID(SDL_TouchQuit, 0)
OMIT_VOID(SDL_StartTextInput, 0)
OMIT_VOID(SDL_SetMouseFocus, 1)
OMIT_VOID(SDL_SetKeyboardFocus, 1)
OMIT_INT(SDL_SendWindowEvent, 4)
OMIT_INT(SDL_PushEvent, 1)
OMIT_INT(SDL_EventState, 2)
OMIT_INT(SDL_SendMouseMotion, 5)
OMIT_VOID(SDL_WarpMouseInWindow, 3)
OMIT_VOID(SDL_PerformWarpMouseInWindow, 4)
OMIT_VOID(SDL_UpdateWindowGrab, 1)
OMIT_VOID(SDL_OnWindowResized, 1)
OMIT_VOID(Emscripten_RegisterEventHandlers, 1)
OMIT_VOID(Emscripten_UnregisterEventHandlers, 1)

// Window management, and shutting down: the one window lasts as long as the page.
OMIT_VOID(SDL_SetWindowTitle, 2)
OMIT_VOID(emscripten_set_window_title, 1)
OMIT_VOID(SDL_ShowWindow, 1)
OMIT_INT(SDL_GetWindowDisplayIndex, 1)
OMIT_INT(SDL_GetWindowDisplayMode, 2)
OMIT_VOID(SDL_qsort, 4)
OMIT_VOID(SDL_MinimizeWindow, 1)
OMIT_VOID(SDL_DisableScreenSaver, 0)
OMIT_INT(emscripten_request_fullscreen_strategy, 3)
OMIT_INT(emscripten_exit_fullscreen, 0)
OMIT_VOID(SDL_DestroyWindow, 1)
OMIT_VOID(SDL_VideoQuit, 0)

// GL functions are linked directly, and the browser presents the canvas.
OMIT_INT(eglGetProcAddress, 1)
OMIT_INT(SDL_EGL_GetProcAddress, 2)
OMIT_INT(SDL_GL_GetProcAddress, 1)
OMIT_INT(SDL_GL_ExtensionSupported, 1)
OMIT_INT(Emscripten_GLES_SwapWindow, 2)
OMIT_INT(SDL_EGL_SwapBuffers, 2)
OMIT_INT(SDL_EGL_SetSwapInterval, 2)
OMIT_INT(eglSwapInterval, 2)
OMIT_INT(SDL_EGL_HasExtension, 3)

// Hints and error text: failures show in the return values.
OMIT_INT(SDL_GetHint, 1)
OMIT_INT(SDL_SetHint, 2)
OMIT_INT(SDL_getenv, 1)
OMIT_INT(SDL_GetHintBoolean, 2)
OMIT_INT(SDL_SetError, 2)
OMIT_INT(SDL_Error, 1)
OMIT_INT(SDL_EGL_SetErrorEx, 3)
OMIT_VOID(SDL_LogDebug, 3)
OMIT_VOID(SDL_Log, 2)
OMIT_VOID(SDL_TicksInit, 0)
// NOLINTEND(bugprone-reserved-identifier,misc-unused-parameters)
