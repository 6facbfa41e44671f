stonecell_library(core_system SOURCES System.cpp USES Qt6::Core)
