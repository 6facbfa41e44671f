stonecell_library(core_base OPTIMISE 2 USES Qt6::Core tl::expected)
