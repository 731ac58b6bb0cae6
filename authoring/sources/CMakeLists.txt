find_package(Threads REQUIRED)

fixie_hosted_library(fixie_sources
    Threads::Threads
    fixie_baker
    fixie_sound
    fixie_levels
    fixie_models
    fixie_penguins
)
