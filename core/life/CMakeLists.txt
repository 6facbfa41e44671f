stonecell_library(core_life
    SOURCES
        Ages.cpp Behaviour.cpp BigInt.cpp Cells.cpp CellTree.cpp CellTreeEditing.cpp Census.cpp Clip.cpp Description.cpp
        Elements.cpp Grid.cpp Hensel.cpp Pattern.cpp Populations.cpp Quad.cpp Raster.cpp Rule.cpp RuleText.cpp
        Timeline.cpp
        engines/AutoEngine.cpp engines/CompiledRule.cpp engines/DenseEngine.cpp engines/DenseKernel.cpp
        engines/Engine.cpp engines/HashEngine.cpp engines/LeafKernel.cpp engines/LegEngine.cpp engines/Memory.cpp
        engines/SquareStore.cpp engines/ThreadTeam.cpp engines/TileEngine.cpp engines/TileKernel.cpp
        formats/Apgcode.cpp formats/Common.cpp formats/Life105.cpp formats/MacrocellReader.cpp
        formats/MacrocellWriter.cpp formats/MCell.cpp formats/PictureRows.cpp formats/Plaintext.cpp
        formats/RleLayout.cpp formats/RleReader.cpp formats/RleRuns.cpp formats/RleWriter.cpp
    USES core_style hwy::hwy PkgConfig::gmpxx Threads::Threads)

set_source_files_properties(
    engines/DenseKernel.cpp engines/HashEngine.cpp engines/LeafKernel.cpp engines/SquareStore.cpp
    engines/TileEngine.cpp engines/TileKernel.cpp Raster.cpp
    PROPERTIES COMPILE_OPTIONS "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>")

# Unoptimised and under the sanitizers, the engines are some two hundred times slower, and their tests time out.
target_compile_options(core_life PRIVATE $<$<AND:$<CONFIG:Debug>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
