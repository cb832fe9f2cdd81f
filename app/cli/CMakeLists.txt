find_package(CLI11 2 REQUIRED)

add_executable(tessera arguments.cpp batch.cpp commands.cpp edit_commands.cpp main.cpp report.cpp)
target_include_directories(tessera PRIVATE ..)
target_link_libraries(tessera PRIVATE tessera_edit tessera_generate CLI11::CLI11)
tessera_precompile(tessera)
