#pragma once

#include "core/publish/OptionParser.h"

// Every way out of Stonecell, for the command line and the window alike.

namespace stonecell {

class SharedCss;

/// The outputs that need fonts and pixels. Behind this table they stay out of the command-line program, which then
/// starts in a third of the time.
struct Painter
{
    /// It carries the description as text.
    Result<QByteArray> (*png)(const Figure &figure, const Language &say);
    Result<QByteArray> (*gif)(const Loop &loop, const Language &say, const Job &job);
    Result<QByteArray> (*pdf)(const Page &page, const Options &options, Warnings &warnings, const Job &job);
    /// A book is here for its images, and for the weight of the library that packs it.
    Result<QByteArray> (*epub)(Page page);
    /// So many pixels from the top left of the first cell, to be laid edge to edge with others.
    Result<QByteArray> (*jpegTile)(const Scene &scene, int cellSize, QSize size);
};

/// What an export works with, beside its options.
struct Destination
{
    const Painter *painter = nullptr; ///< It may be null unless the format is painted or has assets.
    SharedCss *sharedCss = nullptr;   ///< It takes the CSS of a web page, which then has none of its own.
    QString sharedCssAddress;         ///< by which a whole page links to that
};

/// A board with the options that apply to it in a format.
struct Exportable
{
    ContentPtr content;
    const Format *format = nullptr;
    Options options;
};

/// For one board, to which every option must apply.
Result<Exportable> exportable(const ContentPtr &content, const QString &format, const GivenOptions &given);

/// For the boards of one input. Those that the format cannot hold are left out with a warning.
Result<QList<Exportable>> exportables(const QList<ContentPtr> &contents, const QString &format,
                                      const GivenOptions &given, OptionParser &parser, Warnings &warnings);

/// One page of them all. Several stand each under its own title, and the user's caption is the title of the page.
Result<Page> layOutTogether(const QList<Exportable> &boards, Warnings &warnings, const Job &job = {});

/// The bytes of one file, or of several if the format has room for only one figure or board.
Result<QByteArrayList> exportBoards(const QList<Exportable> &boards, const Destination &destination, Warnings &warnings,
                                    const Job &job = {});

/// The second half of that for a drawn format, for whoever has laid the page out already.
Result<QByteArrayList> exportPage(const Page &page, const Exportable &first, const Destination &destination,
                                  Warnings &warnings, const Job &job);

/// The files that must lie beside the export, by name: none unless Options::hasAssets is set.
Result<QMap<QString, QByteArray>> exportAssets(const Exportable &board, const Painter *painter);

/// The path itself for one file, and for several "name-1.svg", "name-2.svg".
QStringList exportPaths(const QString &path, qsizetype fileCount);

/// Whether one of those is the file at `source`.
bool wouldReplace(const QString &path, qsizetype fileCount, const QString &source);

/// Writes what exportBoards() gave to its exportPaths(), and returns those. The assets go into the same folder.
Result<QStringList> writeExport(const QString &path, const QByteArrayList &files,
                                const QMap<QString, QByteArray> &assets);

} // namespace stonecell
