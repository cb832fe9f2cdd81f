find_package(nanoflann 1.6 REQUIRED)

tessera_library(metrics
    SOURCES alignment.cpp cloud.cpp deviation.cpp overlap.cpp scores.cpp section.cpp sequences.cpp sets.cpp specimen.cpp surface.cpp
    PUBLIC tessera_kernel tessera_picture
    PRIVATE nanoflann::nanoflann)
# The rays and the searches gain from being vectorised and unrolled.
target_compile_options(tessera_metrics PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)
