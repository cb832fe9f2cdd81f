find_package(nanoflann 1.6 REQUIRED)

tessera_library(metrics
    SOURCES cloud.cpp sets.cpp
    PUBLIC tessera_part
    PRIVATE nanoflann::nanoflann)
