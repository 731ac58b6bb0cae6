find_package(GIF REQUIRED)
find_package(PNG REQUIRED)

fixie_test(authoring_levels_test fixie_levels fixie_default_pack GIF::GIF PNG::PNG)
