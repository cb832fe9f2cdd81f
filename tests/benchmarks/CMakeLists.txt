add_executable(tessera-benchmark main.cpp overlap.cpp)
target_link_libraries(tessera-benchmark PRIVATE tessera_generate)
tessera_precompile(tessera-benchmark)
