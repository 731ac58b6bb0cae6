# The programs in firmware/ run in QEMU, and the tests in desktop/ start them and judge what they report.
# Each half is built by its own preset; the tests belong to the preset cortex-m0.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Generic)
    file(GLOB sources CONFIGURE_DEPENDS desktop/*.cpp)
    add_executable(cortex_m_test ${sources})
    target_link_libraries(cortex_m_test PRIVATE GTest::gmock_main fixie_games fixie_kernels fixie_baker fixie_levels)
    target_compile_options(cortex_m_test PRIVATE -O0)
    return()
endif()

add_library(emulator OBJECT firmware/emulator.cpp)
target_link_libraries(emulator PUBLIC fixie_cortex_m)

# They have all of the chip's RAM, so that a fault of size can still be measured, and the flash below `pack_address`.
foreach(program basics play replay tour)
    fixie_firmware(${program} 0x18000 16K 4K firmware/${program}.cpp)
    target_link_libraries(${program} PRIVATE emulator)
endforeach()
get_directory_property(stack_bytes DIRECTORY ${PROJECT_SOURCE_DIR}/hosts/cortex-m DEFINITION stack_bytes)
target_compile_definitions(play PRIVATE FIXIE_STACK_BYTES=${stack_bytes})

fixie_on_desktop(tests_on_desktop cortex_m_test -DFIXIE_TESTS=ON)
add_executable(cortex_m_test IMPORTED)
set_target_properties(cortex_m_test PROPERTIES
    IMPORTED_LOCATION ${PROJECT_SOURCE_DIR}/build/desktop/tests/hosts/cortex-m/cortex_m_test)
include(GoogleTest)
gtest_discover_tests(cortex_m_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
