add_test(NAME cli_usage COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/usage_test.sh $<TARGET_FILE:fixie>
    ${PROJECT_BINARY_DIR}/desktop.pack)
