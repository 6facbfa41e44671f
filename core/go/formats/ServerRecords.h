#pragma once

#include "core/base/Diagnostic.h"
#include "core/go/GameTree.h"

// The formats of three Asian servers, which are only read. None declares its encoding reliably.

namespace stonecell::go {

/// Tygem.
bool looksLikeGib(QByteArrayView text);
Result<GameTree> readGib(QByteArrayView utf8, Warnings &warnings);

/// WBaduk and Cyberoro.
bool looksLikeNgf(QByteArrayView text);
Result<GameTree> readNgf(QByteArrayView utf8, Warnings &warnings);

/// PandaNet's UGF and UGI.
bool looksLikeUgf(QByteArrayView text);
Result<GameTree> readUgf(QByteArrayView utf8, Warnings &warnings);

/// The encoding that a GIB's country or a UGF's language suggests, or an empty string.
QString suggestedServerEncoding(QByteArrayView text);

} // namespace stonecell::go
