fixie_test(puck_test fixie_games fixie_default_pack fixie_sources)

# The rules, compiled for a processor whose `int` has 16 bits.
find_program(CLANG clang++-19 clang++)
if(CLANG)
    file(GLOB rules ${PROJECT_SOURCE_DIR}/games/puck/rules/*.cpp)
    add_test(NAME Puck.CompilesWhereIntHas16Bits
        COMMAND ${CLANG} --target=avr -mmcu=atmega1284p -std=c++20 -fsyntax-only -nostdlibinc -nostdinc++
            -Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers -Werror
            -Wno-avr-rtlib-linking-quirks
            -isystem ${CMAKE_CURRENT_SOURCE_DIR}/bare -I${PROJECT_SOURCE_DIR} ${rules})
endif()
