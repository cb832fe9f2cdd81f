tessera_library(project
    SOURCES materials.cpp project.cpp storage.cpp
    PUBLIC tessera_generate)
