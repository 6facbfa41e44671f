stonecell_library(core_life
    SOURCES
        Cells.cpp Description.cpp Elements.cpp Pattern.cpp Rule.cpp
        engines/DenseEngine.cpp engines/DenseKernel.cpp engines/Engine.cpp engines/SparseTorusEngine.cpp
        engines/ThreadTeam.cpp engines/TileEngine.cpp engines/TileKernel.cpp
        formats/Life105.cpp formats/RleReader.cpp formats/RleRuns.cpp formats/RleWriter.cpp
    USES core_style hwy::hwy Threads::Threads)

set_source_files_properties(engines/DenseKernel.cpp engines/TileKernel.cpp
    PROPERTIES COMPILE_OPTIONS "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>")
