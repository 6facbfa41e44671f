#pragma once

#include "core/io/Links.h"
#include "core/page/PostPage.h"

// The pictures that a post shows.

namespace stonecell {

/// Whether the address of an image is on the web. Nothing is fetched, so such an image becomes a link.
bool isRemoteImage(const QString &address);

/// The link to its file; empty if it has none.
QString imageLink(const QString &address);

/// From a file within the scope, or from a data: address. What it gives refers to no other file, and is safe to draw.
Result<PostImage> readImage(const QString &address, const LinkScope &scope);

} // namespace stonecell
