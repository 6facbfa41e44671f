stonecell_library(core_text
    SOURCES Decoding.cpp Diagnostic.cpp EncodingGuess.cpp Files.cpp Lines.cpp
    USES Qt6::Core tl::expected ICU::i18n ICU::uc)
