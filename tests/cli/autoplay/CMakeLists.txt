add_test(NAME cli_autoplay COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/autoplay_test.sh $<TARGET_FILE:fixie>)
