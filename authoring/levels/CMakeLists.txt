find_package(GIF REQUIRED)

fixie_hosted_library(fixie_levels fixie_authoring_common fixie_games)
target_link_libraries(fixie_levels PRIVATE GIF::GIF)
