fixie_hosted_library(fixie_bot fixie_levels)
# Fused multiplication rounds differently, and the bot would play differently on processors that have it.
target_compile_options(fixie_bot PRIVATE -ffp-contract=off)
