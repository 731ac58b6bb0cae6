fixie_hosted_library(fixie_models fixie_baker)
# Fused multiplication and addition would round differently on machines that have it.
target_compile_options(fixie_models PRIVATE -ffp-contract=off -fno-math-errno)
