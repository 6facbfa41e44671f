stonecell_library(core_text
    SOURCES
        CodeBlocks.cpp Decoding.cpp Diagnostic.cpp Files.cpp Gzip.cpp Html.cpp Lines.cpp Markdown.cpp Scripts.cpp
        Work.cpp
    USES core_system Qt6::Core tl::expected ICU::i18n ICU::uc LibXml2::LibXml2 PkgConfig::cmark ZLIB::ZLIB)
