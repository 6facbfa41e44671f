#pragma once

#include "core/io/Links.h"
#include "core/jobs/Job.h"

// The Markdown for what is pasted or dropped into a post. Each line of it ends in \n. All of this is for any thread.

namespace stonecell::post {

/// A block for each board, if the text is boards in some notation; empty if it is words, even ones that quote a board.
QString blocksOfText(const QString &text, const Job &job);

/// A board in the post's folder is linked, and any other goes into the block. A picture from elsewhere is copied there.
Result<QString> markdownOfFile(const QString &path, const LinkScope &scope, const Job &job);

/// Writes a picture into the post's folder, under this name or one like it.
Result<QString> markdownOfPicture(const QByteArray &bytes, const QString &fileName, const LinkScope &scope);

const QStringList &pictureExtensions();

} // namespace stonecell::post
