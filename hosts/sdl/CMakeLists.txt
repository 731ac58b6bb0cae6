find_package(SDL2 REQUIRED)

fixie_hosted_library(fixie_sdl fixie_host_common)
target_link_libraries(fixie_sdl PRIVATE fixie_kernels SDL2::SDL2)
