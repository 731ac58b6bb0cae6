find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

fixie_sources(sources)
list(FILTER sources EXCLUDE REGEX /cli/bake/)
add_executable(fixie ${sources})
set_target_properties(fixie PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Optimising the argument parser would treble its compile time and gain nothing.
set_source_files_properties(command.cpp PROPERTIES
    COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS FIXIE_VERSION="${PROJECT_VERSION}")
target_link_libraries(fixie PRIVATE
    CLI11::CLI11
    fmt::fmt
    nlohmann_json::nlohmann_json
    fixie_baker
    fixie_bot
    fixie_default_pack
    fixie_engine
    fixie_games
    fixie_kernels
    fixie_levels
    fixie_penguins
    fixie_sdl
    fixie_sound
)
