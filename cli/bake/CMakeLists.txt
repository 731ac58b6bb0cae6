find_package(CLI11 REQUIRED)

# Apart from `fixie`, which has this tool's output built in.
add_executable(fixie-bake main.cpp)
set_target_properties(fixie-bake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(fixie-bake PRIVATE -O0) # the argument parser is slow to optimise
target_link_libraries(fixie-bake PRIVATE CLI11::CLI11 fixie_sources)
