# The rules of the tree's structure hold, and each check is able to fail.
set(scripts ${PROJECT_SOURCE_DIR}/scripts)

add_test(NAME Layers.IncludeOnlyWhatStandsBelow COMMAND ${scripts}/check-layers ${PROJECT_SOURCE_DIR})

function(layers_refuse name file line cause)
    add_test(NAME Layers.Refuse${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.sh ${file} ${line})
    set_tests_properties(Layers.Refuse${name} PROPERTIES PASS_REGULAR_EXPRESSION "${file}:1: .*${cause}.*refused")
endfunction()
layers_refuse(AGameInTheEngine engine/a.cpp "#include \"games/puck/a.hpp\"" "stands below games/")
layers_refuse(AHostInAuthoring authoring/a.hpp "#include \"hosts/sdl/a.hpp\"" "stands below hosts/")
layers_refuse(AWayRound engine/a.cpp "#include \"engine/../cli/a.hpp\"" "from the top folder")
layers_refuse(OneGameInAnother games/puck/a.cpp "#include \"games/shooter/a.hpp\"" "only the launcher")
layers_refuse(ALibraryInAGame games/puck/a.cpp "#include <fmt/core.h>" "uses no library")
layers_refuse(HighwayInAHost hosts/sdl/a.cpp "#include <hwy/highway.h>" "belongs in kernels/")
layers_refuse(TestCodeInTheProduct cli/a.cpp "#include \"tests/a.hpp\"" "only tests")
layers_refuse(APlatformInTheEngine engine/a.cpp "#ifdef _WIN32" "conditional compilation")

# Sanitizers add calls and globals of their own.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set(check ${scripts}/check-freestanding ${CMAKE_OBJDUMP})
    get_property(archives GLOBAL PROPERTY FIXIE_FREESTANDING_ARCHIVES)
    add_test(NAME Freestanding.EngineAndGamesNeedNothing COMMAND ${check} ${archives})

    fixie_hosted_library(freestanding_offenders)
    function(freestanding_refuses name cause)
        add_test(NAME Freestanding.Refuses${name}
            COMMAND sh -c "\"$@\" || echo refused" - ${check} $<TARGET_FILE:freestanding_offenders>)
        set_tests_properties(Freestanding.Refuses${name} PROPERTIES PASS_REGULAR_EXPRESSION "${cause}.*refused")
    endfunction()
    freestanding_refuses(TheHeap "heap: operator new")
    freestanding_refuses(FloatingPoint "floating point: ")
    freestanding_refuses(Exceptions "exceptions: std::__throw_out_of_range")
    freestanding_refuses(Rtti "RTTI: vtable")
    freestanding_refuses(SystemCalls "system or a library: puts")
    freestanding_refuses(MutableGlobals "mutable global: fixie::offenders::use_a_mutable_global")
endif()
