find_package(PkgConfig REQUIRED)
pkg_check_modules(wav_libraries REQUIRED IMPORTED_TARGET sndfile samplerate)

fixie_hosted_library(fixie_sound fixie_baker)
target_link_libraries(fixie_sound PRIVATE PkgConfig::wav_libraries)
