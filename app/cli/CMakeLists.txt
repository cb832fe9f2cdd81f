find_package(CLI11 2 REQUIRED)

add_executable(tessera
    arguments.cpp options.cpp validation.cpp main.cpp report.cpp batch.cpp delivery.cpp commands.cpp edit_commands.cpp
    learn_commands.cpp measure_commands.cpp mcp_server.cpp mcp_tools.cpp)
target_include_directories(tessera PRIVATE ..)
target_link_libraries(tessera PRIVATE tessera_annotate tessera_bench tessera_outputs CLI11::CLI11)
tessera_precompile(tessera)
tessera_resources(tessera mcp_tools.json)
