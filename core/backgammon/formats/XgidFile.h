#pragma once

#include "core/backgammon/Diagram.h"

// The file that Save writes: an XGID, a line such as "Caption: …" for whatever else the diagram has, and its analysis.

namespace stonecell::backgammon {

bool looksLikeXgid(QByteArrayView bytes);

/// For each XGID in the text, its diagram or why that cannot be read.
QList<Result<Diagram>> readXgidFile(const QString &text, Warnings &warnings);

QByteArray writeXgidFile(const Diagram &diagram);

/// By GameState, as files name them.
const QStringList &stateNames();

} // namespace stonecell::backgammon
