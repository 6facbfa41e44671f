#pragma once

#include "core/life/formats/Common.h"

// The files of Mirek's Cellebration, .mcl. They are only read.

namespace stonecell::life {

bool looksLikeMCell(QByteArrayView utf8);
Result<Pattern> readMCell(QByteArrayView utf8, const GivenRule &given, Warnings &warnings);

} // namespace stonecell::life
