#pragma once

#include "app/editor/Document.h"

// Writing a text back in the bytes that its file had.

namespace stonecell::post {

/// In the file's encoding and with its byte-order mark, if it has one. A line that is as it was keeps its very bytes,
/// even damaged ones. Nothing if the encoding has no place for some character.
std::optional<EncodedText> speltLike(const Origin &file, const QString &text);

} // namespace stonecell::post
