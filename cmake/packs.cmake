# Bakes assets/ into packs, and builds one of them into the library `fixie_default_pack`.
set(FIXIE_PACK "" CACHE FILEPATH "A baked pack to build in; a cross build needs one, as it cannot run fixie-bake")

# A library that defines `default_pack()` as the bytes of the file `pack`.
function(fixie_pack_library name pack)
    set(source ${PROJECT_BINARY_DIR}/${name}.cpp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_pack.cmake)
    add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DPACK=${pack} -DSOURCE=${source} -P ${script}
        DEPENDS ${pack} ${script} VERBATIM)
    add_library(${name} STATIC ${source})
    # On the source, so that it comes after -Wpedantic, with which Clang would turn it on again.
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    target_link_libraries(${name} PUBLIC fixie_engine)
endfunction()

# Adds the target `fixie_PROFILE_pack`, which bakes PROFILE.pack in the build folder.
function(fixie_bake profile)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
    # The list is a source too, so that deleting a file bakes again.
    set(list ${PROJECT_BINARY_DIR}/asset_list.txt)
    file(CONFIGURE OUTPUT ${list} CONTENT "${sources}" @ONLY)
    set(pack ${PROJECT_BINARY_DIR}/${profile}.pack)
    add_custom_command(OUTPUT ${pack}
        COMMAND fixie-bake assets --profile ${profile} -o ${pack}.new
        COMMAND ${CMAKE_COMMAND} -E copy_if_different ${pack}.new ${pack} # an unchanged pack rebuilds nothing
        COMMAND ${CMAKE_COMMAND} -E rm ${pack}.new
        DEPENDS fixie-bake ${sources} ${list}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMENT "Baking ${profile}.pack" VERBATIM)
    add_custom_target(fixie_${profile}_pack ALL DEPENDS ${pack})
endfunction()

# Adds the library `fixie_default_pack`: FIXIE_PACK if that is set, and otherwise this profile's pack.
function(fixie_default_pack)
    if(FIXIE_PACK)
        fixie_pack_library(fixie_default_pack ${FIXIE_PACK})
        return()
    endif()
    set(profiles desktop tiny ${FIXIE_PROFILE})
    list(REMOVE_DUPLICATES profiles)
    foreach(profile IN LISTS profiles)
        fixie_bake(${profile})
    endforeach()
    fixie_pack_library(fixie_default_pack ${PROJECT_BINARY_DIR}/${FIXIE_PROFILE}.pack)
    add_dependencies(fixie_default_pack fixie_${FIXIE_PROFILE}_pack)
endfunction()
