cmake_minimum_required(VERSION 3.22)
project(Fixie VERSION 0.1.0 LANGUAGES CXX)

set(FIXIE_PROFILE desktop CACHE STRING "Capacities to build for: tiny, dos or desktop")
option(FIXIE_TESTS "Build the tests" OFF)
option(FIXIE_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)

include(cmake/targets.cmake)
include(cmake/lint.cmake)
include(cmake/packs.cmake)
enable_testing()

add_subdirectory(engine)
add_subdirectory(games)

# Bare metal has no use for anything else.
if(CMAKE_SYSTEM_NAME STREQUAL Generic)
    add_subdirectory(hosts/cortex-m)
    if(FIXIE_TESTS)
        add_subdirectory(tests/structure)
    endif()
    return()
endif()

add_subdirectory(kernels)
add_subdirectory(authoring/common)
add_subdirectory(authoring/levels)
add_subdirectory(authoring/baker)
add_subdirectory(authoring/sound)
add_subdirectory(authoring/models)
add_subdirectory(authoring/sources)
add_subdirectory(cli/bake)
fixie_default_pack()
add_subdirectory(cli)

if(FIXIE_TESTS)
    add_subdirectory(tests)
endif()
fixie_lint(.)
