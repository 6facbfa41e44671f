# All that builds and tests Stonecell, from conda-forge. ./run and tests/run create it where they cannot use apt-get.
name: stonecell
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ccache
  - clangxx
  - cmake
  - mold
  - ninja
  - pkg-config
  - qt6-main
  - libgl-devel
  - cmark-gfm
  - cpp-expected
  - giflib
  - gmp
  - icu
  - libhwy
  - libxml2-devel
  - libzip
  - qpdf
  - tbb-devel
  - yaml-cpp
  - zlib
  - font-ttf-dejavu
  - poppler
  - rapidcheck
