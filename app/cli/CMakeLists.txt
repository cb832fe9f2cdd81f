find_package(CLI11 2 REQUIRED)

add_executable(tessera
    arguments.cpp batch.cpp commands.cpp delivery.cpp edit_commands.cpp learn_commands.cpp main.cpp mcp_server.cpp
    mcp_tools.cpp measure_commands.cpp options.cpp report.cpp validation.cpp)
target_include_directories(tessera PRIVATE ..)
target_link_libraries(tessera PRIVATE tessera_annotate tessera_bench tessera_outputs CLI11::CLI11)
tessera_precompile(tessera)
tessera_resources(tessera mcp_tools.json)
# CLI11's headers take long to compile, so the two files that need them are compiled as one.
set_target_properties(tessera PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(arguments.cpp options.cpp PROPERTIES UNITY_GROUP parser)
