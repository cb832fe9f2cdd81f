cmake_minimum_required(VERSION 3.29)
project(Tessera VERSION 0.1.0 LANGUAGES C CXX)

set(TESSERA_RUNTIME "$ENV{CONDA_PREFIX}" CACHE PATH "The environment that holds Python and CadQuery")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Most of a file's build and lint time goes to its headers, so files are compiled in batches. Their private
# names must therefore differ within a target.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_BUILD_RPATH ${TESSERA_RUNTIME}/lib)
set(CMAKE_INSTALL_RPATH $ORIGIN/../lib ${TESSERA_RUNTIME}/lib)
set(TESSERA_SHARE ${PROJECT_BINARY_DIR}/share/tessera)

# Designated initialisers leave members at their defaults on purpose.
# GCC warns falsely about the values of optionals that were tested first.
add_compile_options(-pthread -Wall -Wextra -Wshadow -Wno-maybe-uninitialized -Wno-missing-field-initializers)
add_link_options(LINKER:--as-needed)

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Gui Widgets Svg Network Test LinguistTools)
find_package(nlohmann_json 3.12 REQUIRED)
find_package(PkgConfig REQUIRED)

include(cmake/targets.cmake)
enable_testing()

add_subdirectory(core)
add_subdirectory(viewer)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(packaging)
add_subdirectory(tests)
