find_package(PNG REQUIRED)

tessera_library(picture
    SOURCES drawing.cpp orbit.cpp picture.cpp
    PUBLIC tessera_part
    PRIVATE PNG::PNG)
