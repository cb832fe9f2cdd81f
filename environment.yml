name: tessera
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Build
  - gxx_linux-64=14
  - cmake=4
  - ninja=1
  - ccache=4
  - lld=22
  - pkg-config=0.29
  # Libraries
  - qt6-main=6.11
  - vtk=9.6
  - occt=7.9
  - nlohmann_json=3.12
  - libcurl=8
  - libsqlite=3
  - libzip=1
  - libseccomp=2
  - libsecret=0.21
  - glib=2
  - zlib=1
  - cli11=2
  - xxhash=0.8
  - nanoflann=1.6
  - libpng=1.6
  - libgl-devel=1
  - hdf5=1.14
  - libtorch=2.14=cpu*
  # Scripts and local models
  - python=3.12
  - cadquery=2.8
  - llama.cpp=9222=cpu*
  - gguf=0.17
  # Independent readers and clients, for the tests
  - mcp=1
  - pypdf=6
  - svgelements=1
  - trimesh=5
  # Linters
  - clang-format=22
  - clang-tools=22
  - clang-22=22.1.0 # The built-in headers that clang-tidy needs.
  - ruff=0.16
  - mypy=1.20
