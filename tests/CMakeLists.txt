add_library(tessera_parsers OBJECT fuzz/parsers.cpp)
target_include_directories(tessera_parsers PUBLIC .)
target_link_libraries(tessera_parsers PUBLIC tessera_project)
tessera_precompile(tessera_parsers)
if(CMAKE_CXX_FLAGS MATCHES fuzzer)
    add_executable(tessera-fuzz ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(tessera-fuzz PRIVATE tessera_parsers -fsanitize=fuzzer)
endif()

add_library(tessera_testing STATIC
    benchmarks/verifier.cpp support/llama_server.cpp support/stub_server.cpp support/suites.cpp support/testing.cpp)
target_include_directories(tessera_testing PUBLIC .)
target_link_libraries(tessera_testing PUBLIC tessera_annotate tessera_bench tessera_local tessera_outputs Qt6::Network Qt6::Test)
target_compile_definitions(tessera_testing PUBLIC "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\"")

add_executable(tessera-benchmark
    benchmarks/edits.cpp benchmarks/faults.cpp benchmarks/geocad.cpp benchmarks/main.cpp benchmarks/metrics.cpp
    benchmarks/reading.cpp benchmarks/strategies.cpp benchmarks/timing.cpp)
target_link_libraries(tessera-benchmark PRIVATE tessera_testing)

# One program holds many suites, and runs each in a process of its own.
function(tessera_suites program)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SUPPORT;SUITES;PROPERTIES")
    add_executable(${program} ${ARG_SUPPORT})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE tessera_testing)
    # The suites themselves are not worth optimising, and build in half the time without.
    target_compile_options(${program} PRIVATE -O0)
    add_dependencies(${program} product)
    foreach(suite IN LISTS ARG_SUITES)
        target_sources(${program} PRIVATE ${suite}_test.cpp)
        cmake_path(GET suite FILENAME name)
        add_test(NAME ${name}_test COMMAND ${program} ${name}_test)
        if(ARG_PROPERTIES)
            set_tests_properties(${name}_test PROPERTIES ${ARG_PROPERTIES})
        endif()
    endforeach()
endfunction()

set(core_suites
    annotate bench ccs chat check dst edit exchange features flexcad formats generate infill inspection instruction kernel keys
    learn library llama local metrics outputs parameters part project properties prose revise sandbox saved_files shapes
    starter steps strategies)
list(TRANSFORM core_suites PREPEND core/)
tessera_suites(core-tests
    SUPPORT support/core_main.cpp
    SUITES ${core_suites} app/cli app/datasets app/faults app/installation app/mcp)
target_link_libraries(core-tests PRIVATE tessera_parsers)
set_tests_properties(llama_test infill_test bench_test local_test PROPERTIES PROCESSORS 2)
set_tests_properties(installation_test PROPERTIES ENVIRONMENT "TESSERA_BUILD=${PROJECT_BINARY_DIR}")

# Windows on one display would take the keyboard from each other. They start first, since they cannot overlap.
set(on_display RESOURCE_LOCK display COST 100)
tessera_suites(window-tests
    SUPPORT benchmarks/stalls.cpp support/endless_editor.cpp support/window_main.cpp support/window_suite.cpp
    SUITES
        app/comparing app/crash app/document app/habits app/jobs app/learning app/local_model app/loop_editing
        app/parameter_panel app/window viewer/viewer
    PROPERTIES ${on_display})
target_link_libraries(window-tests PRIVATE tessera_window)
foreach(scale 1.5 2)
    add_test(NAME picking_at_scale_${scale} COMMAND window-tests loop_editing_test picksAreWhereTheLoopsAreDrawn)
    set_tests_properties(picking_at_scale_${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale} ${on_display})
endforeach()
