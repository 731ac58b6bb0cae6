find_package(fmt REQUIRED)
find_package(PNG REQUIRED)
find_package(tomlplusplus REQUIRED)

fixie_hosted_library(fixie_authoring_common fixie_engine fmt::fmt)
target_link_libraries(fixie_authoring_common PRIVATE PNG::PNG tomlplusplus::tomlplusplus)
