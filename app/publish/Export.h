#pragma once

#include "app/publish/OptionUse.h"
#include "app/publish/Painter.h"

// Every way out of Stonecell, for the command line and the window alike.

namespace stonecell {

struct ExportFormat
{
    enum class Nature { Notation, FigureNotation, Description, WebPage, VectorPicture, Bitmap, Gif, Print };

    QString name;
    QString title;
    QStringList extensions;
    Nature nature = Nature::Notation;
    QStringList options; ///< the names of those that apply
    QString impliedOption;
    bool holdsSeveral = false; ///< so that the outputs of several boards can follow one another in one file

    Options completed(Options options) const;
    bool takes(QStringView option) const { return options.contains(option); }

    /// A notation holds a whole document, whatever part is asked for.
    bool takesOptions() const { return nature != Nature::Notation; }
    bool isDrawn() const { return nature >= Nature::WebPage; }
    /// Each figure is a file of its own.
    bool isPicture() const { return isDrawn() && nature != Nature::WebPage && nature != Nature::Print; }
    /// It is painted, which needs a Painter, and the result is not text.
    bool isPainted() const { return nature >= Nature::Bitmap; }
};

/// The formats that every kind of board has.
const QList<ExportFormat> &commonExportFormats();
/// Those, and then the kind's own notations.
const QList<ExportFormat> &exportFormats(const BoardKind &kind);

/// Null if the kind cannot be written so.
const ExportFormat *findExportFormat(const BoardKind &kind, const QString &name);
/// The names of the options that apply to a board in a format, given the others.
QStringList optionsThatApply(const BoardKind &kind, const QString &format, const Options &options);

/// The bytes of one file, or of one for each figure if the format holds a single picture. The painter may be null
/// unless the format is painted or has assets.
Result<QByteArrayList> exportContent(const Content &content, const QString &format, const Options &options,
                                     const Painter *painter, Warnings &warnings);

/// The same for several boards, each with the options that apply to it. They share a page, or a file if the format has
/// room. Those that the format cannot hold are left out with a warning.
Result<QByteArrayList> exportContents(const QList<ContentPtr> &contents, const QString &format, const Options &options,
                                      OptionUse &use, const Painter *painter, Warnings &warnings);

/// The second half of exportContent() for a drawn format, for whoever has laid the page out already.
Result<QByteArrayList> exportPage(const Page &page, ExportFormat::Nature nature, const Options &options,
                                  const Painter *painter, Warnings &warnings);

/// The figures as a picture format shows them, where a title has to stand in each caption.
QList<Figure> asPictures(const Page &page);

/// Refuses a page that only a browser could show.
Result<void> checkStill(const Page &page);

/// The files that must lie beside the export, by name: none unless the format needs some and Options::hasAssets is set.
Result<QMap<QString, QByteArray>> exportAssets(const Content &content, const QString &format, const Options &options,
                                               const Painter *painter);

/// Writes what exportAssets() gave into the folder of a page.
Result<void> writeAssets(const QString &pagePath, const QMap<QString, QByteArray> &assets);

/// The path itself for one file, and for several "name-1.svg", "name-2.svg".
QStringList exportPaths(const QString &path, qsizetype fileCount);

/// Writes what exportContent() gave to its exportPaths(), and returns those.
Result<QStringList> writeExport(const QString &path, const QByteArrayList &files);

} // namespace stonecell
