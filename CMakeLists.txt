cmake_minimum_required(VERSION 3.22)
project(Fixie VERSION 0.1.0 LANGUAGES CXX)

set(FIXIE_PROFILE desktop CACHE STRING "Capacities to build for: tiny, dos or desktop")
option(FIXIE_TESTS "Build the tests" OFF)
option(FIXIE_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)

include(cmake/targets.cmake)

add_subdirectory(engine)
add_subdirectory(kernels)
add_subdirectory(authoring/common)
add_subdirectory(authoring/baker)
add_subdirectory(games)
add_subdirectory(cli)

if(FIXIE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
