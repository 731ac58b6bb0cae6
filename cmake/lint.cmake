# The target `lint` runs clang-tidy on each source whose text, headers or rules have changed since it last passed.
find_program(FIXIE_CLANG_TIDY clang-tidy-19)

# Sets `variable` to the C++ sources of all targets in `folder` and below it.
function(fixie_compiled_sources variable folder)
    set(found)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "\\.cpp$")
        foreach(source IN LISTS sources)
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder} NORMALIZE)
            cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} is_generated)
            if(NOT is_generated)
                cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
                list(APPEND found ${source})
            endif()
        endforeach()
    endforeach()
    get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(child IN LISTS children)
        fixie_compiled_sources(below ${child})
        list(APPEND found ${below})
    endforeach()
    list(REMOVE_DUPLICATES found)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Adds the target, for the sources whose paths match `pattern`. ARGN: more options for clang-tidy.
function(fixie_lint pattern)
    if(NOT FIXIE_CLANG_TIDY)
        return()
    endif()
    fixie_compiled_sources(sources ${PROJECT_SOURCE_DIR})
    list(FILTER sources INCLUDE REGEX ${pattern})
    set(stamps)
    foreach(source IN LISTS sources)
        set(stamp ${PROJECT_BINARY_DIR}/lint/${source}.passed)
        # clang-tidy drops the usual flags that list a source's headers, but not those for the preprocessor itself.
        set(flags -Wno-error -fno-caret-diagnostics -Wp,-dependency-file,${stamp}.d,-MT,lint/${source}.passed)
        list(TRANSFORM flags PREPEND --extra-arg=)
        cmake_path(GET stamp PARENT_PATH folder)
        add_custom_command(OUTPUT ${stamp}
            COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
            COMMAND ${FIXIE_CLANG_TIDY} --quiet -p ${PROJECT_BINARY_DIR} ${flags} ${ARGN} ${PROJECT_SOURCE_DIR}/${source}
            COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
            DEPENDS ${source} .clang-tidy tests/.clang-tidy
            DEPFILE ${stamp}.d
            COMMENT "Linting ${source}"
            VERBATIM)
        list(APPEND stamps ${stamp})
    endforeach()
    add_custom_target(lint DEPENDS ${stamps})
endfunction()
