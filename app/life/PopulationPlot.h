#pragma once

#include "app/life/LifeDocument.h"

namespace stonecell::life {

/// The population over the generations that have been run, with a legend of its states.
QWidget *makePopulationPlot(const LifeDocument &document);

} // namespace stonecell::life
