# The shooter's budgets. The stack is part of the RAM; the tests measure how much of it is used.
set(FIXIE_FLASH_BYTES 204800 CACHE STRING "The most flash that shooter.elf may take")
set(FIXIE_RAM_BYTES 8192 CACHE STRING "The most RAM that shooter.elf may take, stack included")
set(stack_bytes 1328)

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

add_library(fixie_cortex_m OBJECT display.cpp memory.cpp startup.cpp)
target_link_libraries(fixie_cortex_m PUBLIC fixie_games)
target_compile_options(fixie_cortex_m PUBLIC -fno-exceptions -fno-rtti -fno-threadsafe-statics)
# Or else the compiler would turn the loops of memcpy and memset into calls to themselves.
set_source_files_properties(memory.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-builtin")

# All is compiled for size, except where a frame spends its time.
set(hot_sources gfx/portable_kernels.cpp view/column_painter.cpp view/grid_caster.cpp)
list(TRANSFORM hot_sources PREPEND ${PROJECT_SOURCE_DIR}/engine/)
set_source_files_properties(${hot_sources} TARGET_DIRECTORY fixie_engine PROPERTIES COMPILE_OPTIONS -O2)
