find_package(PNG REQUIRED)

tessera_library(picture
    SOURCES cutting.cpp drawing.cpp orbit.cpp picture.cpp
    PUBLIC tessera_part
    PRIVATE PNG::PNG)
