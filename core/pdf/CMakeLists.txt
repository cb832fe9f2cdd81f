# The only code of the core that sees Qt GUI, for its fonts. It runs as its own process, with no display.
add_executable(tessera-pdf main.cpp)
target_link_libraries(tessera-pdf PRIVATE tessera_shapes Qt6::Gui)
