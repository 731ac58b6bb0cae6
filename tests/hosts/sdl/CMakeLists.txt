find_package(SDL2 REQUIRED)
fixie_test(hosts_sdl_test fixie_sdl SDL2::SDL2)

foreach(case IN ITEMS WalksStrafesTurnsAndFires KeysGoByPosition FinishesALevel MenusSaveAndSettings
        PausesOnLosingFocus VisitsALevelWithoutSaving ReplayExportsAndRefuses)
    add_test(NAME Window.${case} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh $<TARGET_FILE:fixie> ${case})
    set_tests_properties(Window.${case} PROPERTIES TIMEOUT 300)
endforeach()
