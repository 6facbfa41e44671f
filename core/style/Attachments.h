#pragma once

#include "core/base/Diagnostic.h"
#include "core/scene/Attachment.h"

// The images and fonts that a theme brings.

namespace stonecell {

/// Takes a PNG, JPEG or SVG image, or a TrueType, OpenType or WOFF font, by its content. An SVG image is written anew
/// so that it stretches to any box, and is refused if it has a script or refers to anything outside itself.
Result<AttachmentPtr> readAttachment(const QByteArray &bytes);

} // namespace stonecell
