fixie_test(penguins_files_test fixie_penguins fixie_default_pack)

foreach(case IN ITEMS PaintsPlacesAndSaves AsksBeforeDroppingWork OpensFromTheGame)
    add_test(NAME EditorWindow.${case} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/editor_test.sh $<TARGET_FILE:fixie> ${case})
    set_tests_properties(EditorWindow.${case} PROPERTIES TIMEOUT 300)
endforeach()
