tessera_library(kernel
    SOURCES export.cpp kernel.cpp protocol.cpp recovery.cpp
    PUBLIC tessera_formats tessera_sandbox)
