#pragma once

#include "core/scene/Attachment.h"

#include <QImage>

// A theme's images and fonts, decoded. Any thread may ask.

namespace stonecell {

/// The image stretched to a size; null if it cannot be decoded.
QImage stretchedImage(const AttachmentPtr &image, QSize size);

/// Installs the font for this process, and gives its family; empty if it cannot be read.
QString familyOf(const AttachmentPtr &font);

} // namespace stonecell
