find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(NPM NAMES npm npm.cmd REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# Emscripten's SDL2 port, built from the pinned source. emcc takes that only from the environment.
set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env EMCC_LOCAL_PORTS=sdl2=${LIBRARY_SOURCES}/sdl2)
set(CMAKE_C_LINKER_LAUNCHER ${CMAKE_C_COMPILER_LAUNCHER})
set(USES_SDL src/app/window.c src/app/web/exports.c)
set_source_files_properties(${USES_SDL} PROPERTIES COMPILE_OPTIONS --use-port=sdl2)

# Small everywhere, except in the loops over vertices and triangles.
foreach(name adjacency bvh hull mesh volume weld)
  set_source_files_properties(src/geometry/${name}.c PROPERTIES COMPILE_OPTIONS -O2)
endforeach()

set(OMISSIONS ${PROJECT_SOURCE_DIR}/src/app/web/sdl_omissions.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${OMISSIONS})
file(STRINGS ${OMISSIONS} WRAPS REGEX "^OMIT_")
list(TRANSFORM WRAPS REPLACE "^OMIT_[A-Z]+\\(([A-Za-z0-9_]+),.*" "-Wl,--wrap=\\1")

add_executable(rasterlab ${CORE_SOURCES} src/app/web/exports.c src/app/web/strtod.c ${OMISSIONS})
set_target_properties(rasterlab PROPERTIES SUFFIX .mjs)
# cglm forces its functions inline. Naming another attribute leaves the choice to the optimiser.
target_compile_definitions(rasterlab PRIVATE NDEBUG always_inline=unused)
target_compile_options(rasterlab PRIVATE -Oz -flto)
target_link_options(rasterlab PRIVATE
  -Oz -flto --closure=1 --no-entry --use-port=sdl2 -Wno-version-check
  ${WRAPS}
  -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2 -sJS_MATH=1
  -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH=1 -sINITIAL_HEAP=8MB -sSTACK_SIZE=256KB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_TRACK_ERRORS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8,specialHTMLTargets)

set(NODE_MODULES ${PROJECT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${NODE_MODULES}
  COMMAND ${NPM} ci --ignore-scripts --include=dev
  DEPENDS package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Installing the npm packages")

add_custom_target(dist ALL
  COMMAND ${NODE} tools/bundle/bundle.js ${PROJECT_BINARY_DIR} ${EMSCRIPTEN_ROOT_PATH}
  DEPENDS rasterlab ${NODE_MODULES}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Bundling dist/")
