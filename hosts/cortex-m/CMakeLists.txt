# The shooter's budgets. The stack is part of the RAM; the tests measure how much of it is used.
set(flash_bytes 200K)
set(ram_bytes 8K)
set(stack_bytes 1984)

# Links the sources in ARGN with the start-up code, within the given bytes of memory.
function(fixie_firmware name flash_bytes ram_bytes stack_bytes)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/firmware.ld)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE fixie_cortex_m)
    target_link_options(${name} PRIVATE
        LINKER:--defsym=flash_bytes=${flash_bytes},--defsym=ram_bytes=${ram_bytes},--defsym=stack_bytes=${stack_bytes}
        -T${script})
    set_target_properties(${name} PROPERTIES LINK_DEPENDS ${script} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

# Adds the target `name`, which builds `desktop_target` in the preset `desktop`, for this machine.
# ARGN: options for that preset.
function(fixie_on_desktop name desktop_target)
    add_custom_target(${name} ALL
        COMMAND ${CMAKE_COMMAND} --preset desktop --log-level=WARNING ${ARGN}
        COMMAND ${CMAKE_COMMAND} --build --preset desktop --target ${desktop_target}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} USES_TERMINAL VERBATIM)
endfunction()

if(NOT FIXIE_PACK)
    set(FIXIE_PACK ${PROJECT_BINARY_DIR}/tiny.pack)
    fixie_on_desktop(bake_on_desktop fixie_tiny_pack)
    add_custom_target(fetch_pack
        COMMAND ${CMAKE_COMMAND} -E copy_if_different ${PROJECT_SOURCE_DIR}/build/desktop/tiny.pack ${FIXIE_PACK}
        BYPRODUCTS ${FIXIE_PACK} VERBATIM)
    add_dependencies(fetch_pack bake_on_desktop)
endif()
fixie_default_pack()

add_library(fixie_cortex_m OBJECT console.cpp display.cpp routines.cpp startup.cpp)
target_link_libraries(fixie_cortex_m PUBLIC fixie_games)
target_compile_options(fixie_cortex_m PUBLIC -fno-exceptions -fno-rtti -fno-threadsafe-statics)
# Or else the compiler would turn the loops of memcpy and memset into calls to themselves.
set_source_files_properties(routines.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-builtin")

add_library(fixie_microbit OBJECT main.cpp microbit.cpp)
target_link_libraries(fixie_microbit PUBLIC fixie_cortex_m fixie_default_pack)

fixie_firmware(shooter ${flash_bytes} ${ram_bytes} ${stack_bytes})
target_link_libraries(shooter PRIVATE fixie_microbit)
target_link_options(shooter PRIVATE LINKER:--print-memory-usage)

# The same with all of the chip, for `scripts/cortex-m0 sizes` to explain a shooter.elf that no longer links.
fixie_firmware(unlimited 256K 16K ${stack_bytes})
target_link_libraries(unlimited PRIVATE fixie_microbit)

# All is compiled for size, except where a frame spends its time. Most instructions reach only r0 to r7, so there
# GCC is kept from parking values in the other registers, and from making more values than those eight can hold.
function(fixie_compile_for_speed level)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE sources)
    set_source_files_properties(${sources} TARGET_DIRECTORY fixie_engine fixie_games PROPERTIES COMPILE_OPTIONS
        "${level};-ffixed-r8;-ffixed-r9;-ffixed-r10;-ffixed-r11;-fno-ivopts;-fno-move-loop-invariants")
endfunction()
fixie_compile_for_speed(-O3 engine/gfx/portable_kernels.cpp engine/view/column_painter.cpp engine/view/grid_caster.cpp)
fixie_compile_for_speed(-O2 engine/gfx/draw.cpp engine/view/sector_caster.cpp games/shooter/view/status_bar.cpp
    engine/audio/mixer.cpp engine/audio/oscillator.cpp engine/audio/voice.cpp)
