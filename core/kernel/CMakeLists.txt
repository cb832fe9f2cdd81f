tessera_library(kernel
    SOURCES export.cpp kernel.cpp protocol.cpp queries.cpp recovery.cpp
    PUBLIC tessera_formats tessera_sandbox)
