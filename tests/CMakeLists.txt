add_library(tessera_testing STATIC benchmarks/verifier.cpp support/llama_server.cpp support/stub_server.cpp support/testing.cpp)
target_include_directories(tessera_testing PUBLIC .)
target_link_libraries(tessera_testing PUBLIC tessera_annotate tessera_bench tessera_local tessera_outputs Qt6::Network Qt6::Test)
target_compile_definitions(tessera_testing PUBLIC "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\"")
target_precompile_headers(tessera_testing PRIVATE <QTest> <QProcess> <QTemporaryDir> <nlohmann/json.hpp> <thread>)

add_executable(tessera-benchmark benchmarks/edits.cpp benchmarks/faults.cpp benchmarks/geocad.cpp benchmarks/main.cpp benchmarks/metrics.cpp benchmarks/strategies.cpp benchmarks/reading.cpp)
target_link_libraries(tessera-benchmark PRIVATE tessera_testing)
target_precompile_headers(tessera-benchmark REUSE_FROM tessera_testing)

# The suites themselves are not worth optimising, and build in half the time without. Each kind shares a header.
add_compile_options(-O0)
add_library(core_suite OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(core_suite PUBLIC tessera_testing)
target_precompile_headers(core_suite PRIVATE <QProcess> support/testing.h)
add_library(window_suite OBJECT support/window_suite.cpp)
target_link_libraries(window_suite PUBLIC tessera_testing tessera_window)
target_precompile_headers(window_suite PRIVATE support/window_suite.h)

function(tessera_test source kind)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE ${kind})
    target_precompile_headers(${name} REUSE_FROM ${kind})
    add_dependencies(${name} product)
    add_test(NAME ${name} COMMAND ${name})
endfunction()

foreach(suite
        part formats features exchange kernel sandbox dst library starter chat keys prose steps generate check revise llama
        shapes instruction edit flexcad infill metrics strategies bench parameters local ccs learn annotate project outputs
        inspection)
    tessera_test(core/${suite}_test.cpp core_suite)
endforeach()
foreach(suite cli datasets installation mcp)
    tessera_test(app/${suite}_test.cpp core_suite)
endforeach()

tessera_test(viewer/viewer_test.cpp window_suite)
set(on_display viewer_test)
foreach(suite window loop_editing comparing parameter_panel local_model learning document habits jobs crash)
    tessera_test(app/${suite}_test.cpp window_suite)
    list(APPEND on_display ${suite}_test)
endforeach()
foreach(scale 1.5 2)
    add_test(NAME picking_at_scale_${scale} COMMAND loop_editing_test picksAreWhereTheLoopsAreDrawn)
    set_tests_properties(picking_at_scale_${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
    list(APPEND on_display picking_at_scale_${scale})
endforeach()
# Windows on one display would take the keyboard from each other. They start first, since they cannot overlap.
set_tests_properties(${on_display} PROPERTIES RESOURCE_LOCK display COST 100)
set_tests_properties(llama_test infill_test bench_test local_test PROPERTIES PROCESSORS 2)
set_tests_properties(installation_test PROPERTIES ENVIRONMENT "TESSERA_BUILD=${PROJECT_BINARY_DIR}")
