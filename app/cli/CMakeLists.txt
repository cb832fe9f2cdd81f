find_package(CLI11 2 REQUIRED)

add_executable(tessera arguments.cpp batch.cpp commands.cpp edit_commands.cpp learn_commands.cpp main.cpp measure_commands.cpp options.cpp report.cpp)
target_include_directories(tessera PRIVATE ..)
target_link_libraries(tessera PRIVATE tessera_annotate tessera_bench tessera_edit CLI11::CLI11)
tessera_precompile(tessera)
