cmake_minimum_required(VERSION 3.24)
project(Nearside VERSION 0.1.0 DESCRIPTION "A vector diagram editor" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# The target `autogen` runs moc and builds nothing else, which is all that the linter needs.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent DBus LinguistTools PrintSupport Svg Test Widgets)
find_package(CLI11 REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(PNG REQUIRED)
find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz>=4)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c md4c-html)
pkg_check_modules(qhull REQUIRED IMPORTED_TARGET qhull_r)

# These are not linked, but loaded at their first use: see core/pictures/late_function.h.
pkg_check_modules(late REQUIRED cairo-ft>=1.16 cairo-pdf librsvg-2.0>=2.52 libzip)
add_library(late_headers INTERFACE)
target_include_directories(late_headers SYSTEM INTERFACE ${late_INCLUDE_DIRS})
# Systems differ in the number of libzip's file.
file(REAL_PATH ${pkgcfg_lib_late_zip} libzip_file)
string(REGEX REPLACE ".*\\.so\\.([0-9]+).*" "\\1" libzip_major ${libzip_file})

find_program(CCACHE ccache)
if(CCACHE)
  # With paths made relative, every checkout shares one cache. The rest is what ccache asks for precompiled headers.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
    CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()
find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
add_compile_options(
  -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers -Wnon-virtual-dtor
  -Wold-style-cast -Woverloaded-virtual $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
  -ffp-contract=off # The same input gives the same bytes on every processor.
  -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

# Sets `result` to the sources and headers in `folder`, with those that it has for each kind of element.
function(nearside_sources result folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h ${folder}/kinds/*)
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Precompiles `HEADERS`, together with any that were named before, for the targets that this folder declares from here
# on. Sources still include what they use: the `lint` preset checks that, by going without.
function(nearside_precompile name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
  list(TRANSFORM arg_HEADERS REPLACE "(.+)" "<\\1>")
  list(APPEND precompiled_headers ${arg_HEADERS})
  file(CONFIGURE OUTPUT precompiled_${name}.cpp CONTENT "")
  add_library(precompiled_${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled_${name}.cpp)
  set_target_properties(precompiled_${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
  target_link_libraries(precompiled_${name} PRIVATE ${arg_LINKS})
  target_precompile_headers(precompiled_${name} PRIVATE ${precompiled_headers})
  set(precompiled_headers ${precompiled_headers} PARENT_SCOPE)
  set(precompiled precompiled_${name} PARENT_SCOPE)
endfunction()

# Makes the library `nearside::<name>` of all that is in `folder`. Further arguments say what it links to.
# The name is the folder's, with `_ui` after it where the core has a layer of that name.
function(nearside_layer folder)
  cmake_path(GET folder FILENAME name)
  if(TARGET nearside_${name})
    string(APPEND name _ui)
  endif()
  nearside_sources(sources ${folder})
  add_library(nearside_${name} STATIC ${sources})
  set_target_properties(nearside_${name} PROPERTIES LINKER_LANGUAGE CXX)
  add_library(nearside::${name} ALIAS nearside_${name})
  target_link_libraries(nearside_${name} ${ARGN})
  target_precompile_headers(nearside_${name} REUSE_FROM ${precompiled})
endfunction()

nearside_precompile(standard HEADERS algorithm array charconv chrono cmath filesystem functional map memory mutex
  numeric optional ranges set span string unordered_map unordered_set variant vector)

enable_testing()
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources/desktop)
add_subdirectory(tests)
