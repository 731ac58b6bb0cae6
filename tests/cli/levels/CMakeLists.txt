add_test(NAME cli_levels COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/levels_test.sh $<TARGET_FILE:fixie>
    ${PROJECT_BINARY_DIR}/desktop.pack)
