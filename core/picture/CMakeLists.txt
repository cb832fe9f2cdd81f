find_package(PNG REQUIRED)

tessera_library(picture
    SOURCES picture.cpp
    PUBLIC tessera_part
    PRIVATE PNG::PNG)
