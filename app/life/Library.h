#pragma once

#include "core/jobs/Job.h"
#include "core/life/Pattern.h"

#include <QImage>

// The patterns that come with Stonecell, and those in the user's folders.

namespace stonecell::life {

struct LibraryEntry
{
    QString source; ///< for readSource()
    QString name;
    QString credit;
    QString notes;
    QImage thumbnail;
};

/// The user's own folders of patterns, from the settings.
QStringList libraryFolders();
void setLibraryFolders(const QStringList &folders);

/// Hands to `add` the built-in patterns, and then those in the folders and below. Other files are passed over.
void listLibrary(const QStringList &folders, int thumbnailPixels, const std::function<void(const LibraryEntry &)> &add,
                 const Job &job);

Result<Pattern> readLibraryPattern(const QString &source, const Job &job);

} // namespace stonecell::life
