# The three kinds of target that Fixie is made of.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(fixie_options INTERFACE)
string(TOUPPER ${FIXIE_PROFILE} profile)
target_compile_definitions(fixie_options INTERFACE FIXIE_PROFILE_${profile})
target_include_directories(fixie_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(fixie_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    # Clang 19 takes std::stable_sort, as libstdc++ 12 writes it, for deprecated. GCC still has this warning.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
    $<$<BOOL:${FIXIE_WARNINGS_AS_ERRORS}>:-Werror>)

# Sets `variable` to the sources in the current folder and below it.
function(fixie_sources variable)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# A library of the current folder's sources, for code with an operating system under it. ARGN: what it links.
function(fixie_hosted_library name)
    fixie_sources(sources)
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC fixie_options ${ARGN})
endfunction()

# The same for code that must run on bare metal.
function(fixie_freestanding_library name)
    fixie_hosted_library(${name} ${ARGN})
    target_compile_options(${name} PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics)
    set_property(GLOBAL APPEND PROPERTY FIXIE_FREESTANDING_ARCHIVES $<TARGET_FILE:${name}>)
endfunction()

# A test program of the current folder's sources. It runs in the top folder of the source tree.
function(fixie_test name)
    fixie_sources(sources)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE fixie_options GTest::gmock_main ${ARGN})
    # Tests take longer to optimise than to run.
    target_compile_options(${name} PRIVATE -O0)
    gtest_discover_tests(${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()
