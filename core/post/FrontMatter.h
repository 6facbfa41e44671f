#pragma once

#include "core/post/Post.h"

// The settings at the start of a post.

namespace stonecell {

/// What cannot be understood is passed over with a warning, since it may be meant for a site generator.
FrontMatter readFrontMatter(const QString &post, Warnings &warnings);

/// Its title, subtitle and language as YAML, between their two lines.
QString writeFrontMatter(const FrontMatter &front);

} // namespace stonecell
