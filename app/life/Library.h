#pragma once

#include "core/life/Pattern.h"

#include <QImage>
#include <QPromise>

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

/// Adds to the promise the built-in patterns, and then those in the folders and below. Other files are passed over.
void listLibrary(QPromise<LibraryEntry> &promise, const QStringList &folders, int thumbnailPixels);

Result<Pattern> readLibraryPattern(const QString &source);

} // namespace stonecell::life
