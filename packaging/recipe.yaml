# Packages the checkout's own build, so what ships is what was tested. packaging/build fills in the variables.
package:
  name: tessera
  version: ${{ env.get("TESSERA_VERSION") }}

build:
  script:
    env:
      CHECKOUT: ${{ env.get("TESSERA_CHECKOUT") }}
    content: |
      "$CHECKOUT/.conda/bin/cmake" --install "$CHECKOUT/build" --prefix "$PREFIX" --strip
      echo . >"$PREFIX/share/tessera/runtime"
      cp "$CHECKOUT/LICENSE" .

requirements:
  # Each variable is the version that the programs were built against.
  run:
    - __glibc >=2.34
    - __linux >=5.13
    - qt6-main ${{ qt6_main }}.*
    - vtk-base ${{ vtk_base }}.*
    - occt ${{ occt }}.*
    - hdf5 ${{ hdf5 }}.*
    - libtorch ${{ libtorch }}.* cpu*
    - llama.cpp ${{ llama_cpp }}.* cpu*
    - python 3.12.*
    - cadquery 2.8.*
    - libcurl >=${{ libcurl }},<9
    - libglib >=${{ libglib }},<3
    - libpng >=${{ libpng }},<1.7
    - libseccomp >=${{ libseccomp }},<3
    - libsecret >=${{ libsecret }},<0.22
    - libsqlite >=${{ libsqlite }},<4
    - libzip >=${{ libzip }},<2
    - libzlib >=${{ libzlib }},<2
    - xxhash >=${{ xxhash }},<0.9
    - libgcc >=14
    - libstdcxx >=14
    - libgl
    - libopengl
    - fonts-conda-forge

about:
  summary: A desktop CAD assistant that makes exact solids from words
  license: MIT
  license_file: LICENSE
