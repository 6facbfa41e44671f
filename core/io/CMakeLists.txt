stonecell_library(core_io OPTIMISE 1 USES core_base ICU::i18n ICU::uc ZLIB::ZLIB)
